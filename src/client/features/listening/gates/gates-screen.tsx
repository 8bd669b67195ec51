import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Page } from '#client/ui/page.tsx';
import { CoverLink, CoverLinks } from '#client/widgets/catalogue/cover-link.tsx';
import { Description } from '#client/widgets/catalogue/description.tsx';

export function GatesScreen(): ReactElement {
  const { t } = useLingui();
  return (
    <Page programme="gate" title={t`Gate`}>
      <Description slug="gates" />
      <CoverLinks wide>
        <CoverLink
          to="/content/gate/balancegate"
          cover={['balance']}
          label={t`Balance gate`}
          hint={t`Slow your breath and settle`}
        />
        <CoverLink
          to="/content/gate/transfigurationgate"
          cover={['manifestation']}
          label={t`Manifestation gate`}
          hint={t`Picture what you are working towards`}
        />
      </CoverLinks>
    </Page>
  );
}

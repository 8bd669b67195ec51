import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Card } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { TermsText } from '#client/widgets/site/terms.tsx';

export function TermsScreen(): ReactElement {
  const { t } = useLingui();
  return (
    <Page title={t`Terms and conditions`}>
      <Card>
        <TermsText />
      </Card>
    </Page>
  );
}

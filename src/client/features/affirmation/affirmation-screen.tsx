import { Trans, useLingui } from '@lingui/react/macro';
import { CircleCheck, Play, Send, ShieldCheck, Sparkles, Zap } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { Button } from '#client/ui/button.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { Page } from '#client/ui/page.tsx';
import { Tiles } from '#client/ui/tiles.tsx';
import { useCalibration } from '#client/widgets/affirmation/use-calibration.ts';
import { Description } from '#client/widgets/catalogue/description.tsx';
import { UnseenBadge } from '#client/widgets/sharing/unseen-badge.tsx';
import { itemsOf } from '#domain/catalogue/items.ts';

function CalibrationNotice(): ReactElement | null {
  const { t } = useLingui();
  const { status, watch } = useCalibration();
  const hasVideo = itemsOf(useCatalogue(), 'calibration').length > 0;
  if (status === 'unknown' || !hasVideo) return null;
  const done = status === 'done';
  const start = (
    <Button variant={done ? 'secondary' : 'primary'} icon={Play} onClick={() => watch()}>
      {done ? t`Calibrate again` : t`Start calibration`}
    </Button>
  );
  return done ? (
    <Notice tone="good" icon={CircleCheck} actions={start}>
      <Trans>Calibration complete</Trans>
    </Notice>
  ) : (
    <Notice actions={start}>
      <Trans>Begin with calibration: one short video that opens intentions and subliminal.</Trans>
    </Notice>
  );
}

export function AffirmationScreen(): ReactElement {
  const { t } = useLingui();
  const { watchBeforeLink } = useCalibration();
  return (
    <Page programme="affirmation" title={t`Affirmation`}>
      <Description slug="affirmation" />
      <CalibrationNotice />
      <Tiles
        tiles={[
          {
            to: '/content/affirmation/sendingintention',
            icon: Send,
            label: t`Sending an intention`,
            hint: t`Choose one aim, and keep it with you`,
            mark: <UnseenBadge entityName="intention" />,
            onClick: watchBeforeLink,
          },
          {
            to: '/content/affirmation/createpossibility',
            icon: Sparkles,
            label: t`Create a possibility`,
            hint: t`Stories, magic and problem solving`,
          },
          {
            to: '/content/affirmation/clearandprotect',
            icon: ShieldCheck,
            label: t`Clear and protect`,
            hint: t`For a place, and for yourself`,
          },
          {
            to: '/content/affirmation/subliminal',
            icon: Zap,
            label: t`Subliminal`,
            hint: t`Phrases with music, on video or in a flash`,
            onClick: watchBeforeLink,
          },
        ]}
      />
    </Page>
  );
}

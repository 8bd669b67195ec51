import { Trans, useLingui } from '@lingui/react/macro';
import { CircleCheck, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { Button } from '#client/ui/button.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { Page } from '#client/ui/page.tsx';
import { AffirmationTiles } from '#client/widgets/affirmation/affirmation-tiles.tsx';
import { useCalibration } from '#client/widgets/affirmation/use-calibration.ts';
import { Description } from '#client/widgets/catalogue/description.tsx';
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
  return (
    <Page programme="affirmation" title={t`Affirmation`}>
      <Description slug="affirmation" />
      <CalibrationNotice />
      <AffirmationTiles />
    </Page>
  );
}

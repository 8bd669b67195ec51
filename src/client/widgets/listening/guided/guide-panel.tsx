import { useLingui } from '@lingui/react/macro';
import { Pause, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '#client/ui/button.tsx';
import { Checkbox } from '#client/ui/checkbox.tsx';
import { Hint, Row, Stack } from '#client/ui/layout.tsx';
import { ProgressBar } from '#client/ui/progress.tsx';
import styles from './guide.module.css';
import type { Guide } from './use-guide.ts';

/** A guide's button and captions. The words always show, spoken or not. */
export function GuidePanel({ guide, start }: { guide: Guide; start: string }): ReactElement {
  const { t } = useLingui();
  const { steps, at, running, toggle, speaks, setSpeaks } = guide;
  return (
    <Stack tight role="group" aria-label={t`Guide`}>
      <p className={styles.caption} aria-live={speaks ? 'off' : 'polite'}>
        {at !== undefined && steps[at]?.text}
      </p>
      {at !== undefined && steps.length > 1 && (
        <ProgressBar label={t`Progress`} fraction={(at + 1) / steps.length} />
      )}
      <Row>
        <Button icon={running ? Pause : Play} disabled={!steps.length} onClick={toggle}>
          {running ? t`Pause the guide` : at === undefined ? start : t`Go on with the guide`}
        </Button>
        {speaks !== undefined && (
          <Checkbox label={t`Speak the words`} checked={speaks} onChange={setSpeaks} />
        )}
      </Row>
      {speaks === undefined && at !== undefined && (
        <Hint>{t`This device has no voice for this language, so the words are only shown.`}</Hint>
      )}
    </Stack>
  );
}

import { Trans, useLingui } from '@lingui/react/macro';
import { Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSecondsSince } from '../possibility/use-seconds-since.ts';
import styles from './magic.module.css';

const LINE_SECONDS = 10;

export function Imagining({ name }: { name: string }): ReactElement {
  return (
    <div className={styles.imagining}>
      <Sparkles strokeWidth={1.25} />
      <strong dir="auto">{name}</strong>
      <p>
        <Trans>
          Close your eyes and live the day on which this is true. Take as long as you like.
        </Trans>
      </p>
    </div>
  );
}

export function ChangingLine({ startedAt }: { startedAt: number }): ReactElement {
  const { t } = useLingui();
  const lines = [
    t`Breathe slowly, and let your shoulders drop.`,
    t`See the place where it has come true.`,
    t`Who is with you, and what do they say?`,
    t`Notice how it feels to have arrived.`,
    t`Look back at the road that brought you here.`,
    t`Give thanks for the first small step.`,
  ];
  const line = lines[Math.floor(useSecondsSince(startedAt) / LINE_SECONDS) % lines.length];
  return (
    <p key={line} className={styles.line}>
      {line}
    </p>
  );
}

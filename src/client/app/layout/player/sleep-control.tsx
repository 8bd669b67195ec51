import { useLingui } from '@lingui/react/macro';
import { Moon } from 'lucide-react';
import type { ReactElement } from 'react';
import { useHoldsMix, usePlayer } from '#client/audio/use-player.ts';
import { useSecond } from '#client/data/use-now.ts';
import { formatClock } from '#client/i18n/format.ts';
import { useStore } from '#client/state/use-store.ts';
import { Choice } from '#client/ui/choice.tsx';
import styles from './player-bar.module.css';

const MINUTES = [5, 15, 30, 45, 60, 90];

function Countdown({ endsAt }: { endsAt: number }): ReactElement {
  const now = useSecond(500);
  return <span dir="ltr">{formatClock(Math.ceil((endsAt - now) / 1000))}</span>;
}

/** What is left of the sleep timer, while one runs. */
export function SleepLeft(): ReactElement | null {
  const { t } = useLingui();
  const sleep = useStore(usePlayer().sleep.state);
  if (!sleep) return null;
  return (
    <span role="timer" aria-label={t`Sleep timer`} className={styles.sleep}>
      <Moon />
      {sleep === 'trackEnd' ? (
        t`End of track`
      ) : (
        <Countdown key={sleep.endsAt} endsAt={sleep.endsAt} />
      )}
    </span>
  );
}

export function SleepChoice(): ReactElement {
  const { t } = useLingui();
  const timer = usePlayer().sleep;
  const sleep = useStore(timer.state);
  const trackEnd = useHoldsMix() ? [] : [{ value: 'trackEnd' as const, label: t`End of track` }];
  return (
    <Choice<number | 'off' | 'trackEnd'>
      label={t`Sleep timer, in minutes`}
      value={typeof sleep === 'object' ? sleep.minutes : (sleep ?? 'off')}
      options={[
        ...MINUTES.map((value) => ({ value, label: String(value) })),
        ...trackEnd,
        { value: 'off', label: t`No timer` },
      ]}
      onChange={(value) => {
        if (typeof value === 'number') timer.start(value);
        else timer.set(value === 'off' ? undefined : value);
      }}
    />
  );
}

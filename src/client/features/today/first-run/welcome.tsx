import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { useMe } from '#client/data/use-me.ts';
import { Button } from '#client/ui/button.tsx';
import { setPreferences } from '#domain/accounts/preferences/commands.ts';
import styles from './first-run.module.css';
import { GoalPicker } from './goal-picker.tsx';

/** Today for an empty account. */
export function Welcome(): ReactElement {
  const { t } = useLingui();
  const { name } = useMe();
  const { run } = useCommands();
  const skip = (
    <Button variant="quiet" onClick={() => run(setPreferences, { started: true })}>
      <Trans>Skip for now</Trans>
    </Button>
  );
  return (
    <section aria-label={t`Starter goals`} className={styles.welcome}>
      <div className={styles.hero}>
        <svg viewBox="0 0 200 120" preserveAspectRatio="xMaxYMax meet" aria-hidden>
          <circle cx={150} cy={36} r={17} fill="#ffd98a" />
          <path d="M0 120C50 96 70 58 118 58s52 22 82 8v54z" fill="#2a52b3" />
          <path d="M40 120c50-8 90-42 160-30v30z" fill="#3566d1" />
          <path
            d="M104 122c44-16 58-24 38-33s-22-18 2-26"
            fill="none"
            stroke="#fff"
            strokeWidth={3}
            strokeLinecap="round"
            strokeDasharray="0.5 7"
          />
        </svg>
        <h2>
          <Trans>
            Welcome, <bdi>{name}</bdi>
          </Trans>
        </h2>
        <p>
          <Trans>Choose a goal or two to begin with.</Trans>
        </p>
      </div>
      <GoalPicker otherWay={skip} />
    </section>
  );
}

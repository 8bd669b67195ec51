import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Hint } from '#client/ui/layout.tsx';
import type { Link } from '#domain/affirmation/problems/worked-problem.ts';
import styles from './problems.module.css';

/** Each goal, with what prevents it. */
export function Chain({ links }: { links: Link[] }): ReactElement {
  const { t } = useLingui();
  return (
    <ol aria-label={t`The way there`} className={styles.chain}>
      {links.map(({ goal, prevention }, at) => (
        <li key={at}>
          <bdi>{goal}</bdi>
          {prevention && (
            <Hint>
              {t`In the way:`} <bdi>{prevention}</bdi>
            </Hint>
          )}
        </li>
      ))}
    </ol>
  );
}

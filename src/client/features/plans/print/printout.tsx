import { useLingui } from '@lingui/react/macro';
import { memo, type ReactElement } from 'react';
import { useMe } from '#client/data/use-me.ts';
import { DateText } from '#client/i18n/date-text.tsx';
import { Digits } from '#client/i18n/digits.tsx';
import { statusColours, statusLabels, statusOf } from '#domain/plans/action-status.ts';
import { filterText } from '#domain/plans/filter-text.ts';
import type { PlanFilter } from '#domain/plans/filter.ts';
import { filteredPlan } from '#domain/plans/filtered-plan.ts';
import { type Action, type Goal, goalsOf, type Plan } from '#domain/plans/plan.ts';
import { progressOf, progressText } from '#domain/plans/progress.ts';
import { repeatText } from '#domain/plans/schedules/repeat-text.ts';
import type { Viewer } from '#domain/plans/viewer.ts';
import { useOutlineView } from '../outline-view.ts';
import styles from './printout.module.css';

function ActionLines({ action, viewer }: { action: Action; viewer: Viewer }): ReactElement {
  const { i18n } = useLingui();
  const status = statusOf(action, viewer);
  return (
    <tbody>
      <tr>
        <td>
          <span className={styles.box} data-complete={status === 'done'} />
        </td>
        <td>
          <bdi>{action.name}</bdi>
          {action.repeat && <div className={styles.soft}>{repeatText(action, i18n)}</div>}
        </td>
        <td>
          <bdi>{action.executor}</bdi>
        </td>
        <td>
          <Digits>{action.quantity}</Digits> <bdi>{action.unit}</bdi>
        </td>
        <td>
          <Digits>{action.weight}</Digits>
        </td>
        <td>
          <DateText date={action.startDate} />
        </td>
        <td>
          <DateText date={action.endDate} />
        </td>
        <td>
          <span className={styles.dot} style={{ background: statusColours[status] }} />
          {i18n._(statusLabels[status])}
        </td>
      </tr>
      {action.note && (
        <tr>
          <td />
          <td colSpan={7} className={styles.note}>
            <bdi>{action.note}</bdi>
          </td>
        </tr>
      )}
    </tbody>
  );
}

function GoalTable({ goal, viewer }: { goal: Goal; viewer: Viewer }): ReactElement {
  const { t } = useLingui();
  const headings = [t`Executor`, t`Quantity`, t`Weight`, t`Start date`, t`End date`, t`Status`];
  return (
    <>
      <h3>
        <bdi>{goal.name}</bdi>
      </h3>
      {goal.actions.length === 0 ? (
        <p className={styles.soft}>{t`No actions yet`}</p>
      ) : (
        <table>
          <thead>
            <tr>
              <td />
              {[t`Action`, ...headings].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          {goal.actions.map((action) => (
            <ActionLines key={action.id} action={action} viewer={viewer} />
          ))}
        </table>
      )}
    </>
  );
}

export const Printout = memo(function Printout({
  plan,
  filter,
}: {
  plan: Plan;
  filter: PlanFilter;
}): ReactElement {
  const { i18n } = useLingui();
  const { name } = useMe();
  const { viewer } = useOutlineView();
  const shown = filteredPlan(plan, filter);
  return (
    <article className={styles.printout}>
      <header>
        <h1>
          <bdi>{plan.name}</bdi>
        </h1>
        <p className={styles.soft}>
          <bdi>{name}</bdi> · <DateText date={viewer.today} /> ·{' '}
          {progressText(progressOf(goalsOf(shown), viewer), i18n)}
        </p>
        <p>{filterText(filter, i18n)}</p>
      </header>
      {shown.aspects.map((aspect) => (
        <section key={aspect.id}>
          <h2>
            <bdi>{aspect.name}</bdi>
          </h2>
          {aspect.goals.map((goal) => (
            <GoalTable key={goal.id} goal={goal} viewer={viewer} />
          ))}
        </section>
      ))}
    </article>
  );
});

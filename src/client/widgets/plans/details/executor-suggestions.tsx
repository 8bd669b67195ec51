import { memo, type ReactElement } from 'react';
import { actionsOf, type Plan } from '#domain/plans/plan.ts';

export const EXECUTORS_LIST = 'plan-executors';
const MOST = 50;

/** The executors that a plan already names, offered in every executor field of its page. */
export const ExecutorSuggestions = memo(function ExecutorSuggestions({
  plan,
}: {
  plan: Plan;
}): ReactElement {
  const names = new Set(actionsOf(plan).map((action) => action.executor));
  return (
    <datalist id={EXECUTORS_LIST}>
      {[...names].slice(0, MOST).map((name) => name && <option key={name} value={name} />)}
    </datalist>
  );
});

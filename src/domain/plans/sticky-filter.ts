import { isFiltering, passesFilter, type PlanFilter } from './filter.ts';
import { type Action, type Aspect, type Goal, goalsOf, type Plan } from './plan.ts';

function remembered<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, { value: Value }>();
  return (key) => {
    const found = known.get(key) ?? { value: work(key) };
    known.set(key, found);
    return found.value;
  };
}

/**
 * Gives the aspects to show under a filter, for `first` and each later state of that plan. As in a
 * spreadsheet, it hides only what did not match when the filter was set, so nothing vanishes as it
 * is added or edited. A part that has not changed comes back as the same object.
 */
export function stickyFilterFor(first: Plan, filter: PlanFilter): (plan: Plan) => Aspect[] {
  if (!isFiltering(filter)) return (plan) => plan.aspects;
  const passes = remembered((action: Action) => passesFilter(action, filter));
  const hidden = new Set<string>();
  for (const { id, actions } of goalsOf(first)) {
    for (const action of actions) if (!passes(action)) hidden.add(action.id);
    if (!actions.some(passes)) hidden.add(id);
  }
  for (const { id, goals } of first.aspects) {
    if (goals.every((goal) => hidden.has(goal.id))) hidden.add(id);
  }

  const goalShown = remembered((goal: Goal): Goal[] => {
    const actions = goal.actions.filter((action) => !hidden.has(action.id) || passes(action));
    return actions.length || !hidden.has(goal.id) ? [{ ...goal, actions }] : [];
  });
  const aspectShown = remembered((aspect: Aspect): Aspect[] => {
    const goals = aspect.goals.flatMap(goalShown);
    return goals.length || !hidden.has(aspect.id) ? [{ ...aspect, goals }] : [];
  });
  return (plan) => plan.aspects.flatMap(aspectShown);
}

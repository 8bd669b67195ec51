import { isFiltering, passesFilter, type PlanFilter } from './filter.ts';
import type { Plan } from './plan.ts';

/** The actions that pass, with their goals and aspects. With no filter, empty ones stay too. */
export function filteredPlan(plan: Plan, filter: PlanFilter): Plan {
  if (!isFiltering(filter)) return plan;
  const aspects = plan.aspects.map((aspect) => ({
    ...aspect,
    goals: aspect.goals
      .map((goal) => ({
        ...goal,
        actions: goal.actions.filter((action) => passesFilter(action, filter)),
      }))
      .filter((goal) => goal.actions.length > 0),
  }));
  return { ...plan, aspects: aspects.filter((aspect) => aspect.goals.length > 0) };
}

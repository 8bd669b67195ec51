import type { CalendarDate } from '../calendar-date.ts';
import { mapActions, type Plan } from './plan.ts';

/** A plan with nothing done. Its habits count from today, so that they begin with no missed days. */
export function afresh({ archived: _, ...plan }: Plan, today: CalendarDate): Plan {
  return mapActions(plan, (action) => {
    const { days: _, entries: _e, earlier: _r, pauses: _p, postponed: _m, ...rest } = action;
    return {
      ...rest,
      complete: false,
      completedOn: null,
      ...(action.repeat && (action.startDate ?? '') < today && { repeatFrom: today }),
    };
  });
}

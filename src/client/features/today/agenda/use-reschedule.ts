import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { errorText } from '#client/data/error-text.ts';
import { todayNow } from '#client/data/use-now.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { showToast } from '#client/ui/toast.tsx';
import { AppError, attempt } from '#domain/app-error.ts';
import type { CalendarDate } from '#domain/calendar-date.ts';
import { groupBy } from '#domain/group-by.ts';
import { editAction } from '#domain/plans/commands.ts';
import { setDay } from '#domain/plans/log/commands.ts';
import type { HabitDay } from '#domain/plans/log/habit-day.ts';
import type { Step } from '#domain/plans/moves/to-other-plan.ts';
import { dateOf, dayOf } from '#domain/plans/schedules/calendars.ts';
import { postponeDay, setEndDates } from '#domain/plans/schedules/commands.ts';
import { scheduleOf } from '#domain/plans/schedules/schedule.ts';
import type { Placed } from '#domain/today/agenda.ts';
import { type Dates, datesMoved } from '#domain/today/new-dates.ts';
import { dayName } from '../day-name.ts';

/** The steps that make a change, and those that take it back. */
type Change = [forth: Step[], back: Step[]];

function datesChange({ plan, action }: Placed, next: Dates): Change {
  const fields = (['startDate', 'endDate'] as const).filter((one) => next[one] !== action[one]);
  const pick = (dates: Dates) => Object.fromEntries(fields.map((one) => [one, dates[one]]));
  const step = (to: Dates, was: Dates): Step[] => {
    const args = { actionId: action.id, ...pick(to), was: pick(was) };
    return [{ command: editAction, args, documentId: plan.id }];
  };
  return [step(next, action), step(action, next)];
}

function postponement({ plan, action }: Placed, date: CalendarDate, next: CalendarDate): Change {
  const origins = scheduleOf(action).originsOf(dayOf(date)).map(dateOf);
  const steps = (to: CalendarDate): Step[] =>
    origins.map((from) => {
      return { command: postponeDay, args: { actionId: action.id, from, to }, documentId: plan.id };
    });
  return [steps(next), steps(date)];
}

export interface Reschedule {
  /** `from` is the day on which she sees it. */
  move(item: Placed, from: CalendarDate | undefined, to: CalendarDate): void;
  moveAllToToday(items: Placed[]): void;
  removeDates(item: Placed): void;
  /** Or takes the skip back. */
  skip(item: Placed, day: HabitDay): void;
}

/** Each says what it did on a toast, with an Undo. */
export function useReschedule(): Reschedule {
  const { t } = useLingui();
  const { replica } = useWorkspace();
  function run(steps: Step[]): boolean {
    const refusal = attempt(() =>
      steps.forEach(({ command, args, documentId }) => replica.run(command, args, documentId)),
    );
    if (refusal instanceof AppError) showToast(errorText(refusal), { tone: 'error' });
    return !(refusal instanceof AppError);
  }
  function make([forth, back]: Change, text: string): void {
    if (run(forth)) showToast(text, { action: { label: t`Undo`, run: () => run(back) } });
  }
  return {
    move(item, from, to) {
      const { action, day } = item;
      const [name, date] = [action.name, dayName(to, todayNow())];
      make(
        day ? postponement(item, day.date, to) : datesChange(item, datesMoved(action, from, to)),
        t`New date for “${name}”: ${date}`,
      );
    },
    moveAllToToday(items) {
      const [today, count] = [todayNow(), items.length];
      const steps = (isBack: boolean): Step[] =>
        [...groupBy(items, ({ plan }) => plan.id)].map(([planId, own]) => {
          const actions = own.map(({ action: { id, endDate: old } }) => {
            const [endDate, was] = isBack ? [old, today] : [today, old];
            return { id, endDate, was: { endDate: was } };
          });
          return { command: setEndDates, args: { planId, actions }, documentId: planId };
        });
      make(
        [steps(false), steps(true)],
        t`${plural(count, { one: 'Moved # action to today', other: 'Moved # actions to today' })}`,
      );
    },
    removeDates(item) {
      const { name } = item.action;
      make(datesChange(item, { startDate: null, endDate: null }), t`“${name}” now has no date`);
    },
    skip({ plan, action: { id: actionId, name } }, { date, state }) {
      const mark = (state: HabitDay['state']): Step[] => [
        { command: setDay, args: { actionId, date, state }, documentId: plan.id },
      ];
      if (state === 'skipped') run(mark('open'));
      else make([mark('skipped'), mark(state)], t`Skipped “${name}”`);
    },
  };
}

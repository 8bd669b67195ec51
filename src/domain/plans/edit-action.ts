import { utcDate } from '../calendar-date.ts';
import { carried } from '../documents/doer.ts';
import type { Editor } from '../documents/editor.ts';
import type { Holder } from '../documents/envelope.ts';
import { sameValue } from '../documents/field-edits.ts';
import { undrafted } from '../documents/parts.ts';
import { endsBeforeStart } from './action-dates.ts';
import type { PlanParts } from './kind.ts';
import { renamed } from './log/doers.ts';
import { setMark } from './log/marks.ts';
import { moveTick, retireTick } from './log/ticks.ts';
import type { Action, actionFields, Goal, Plan } from './plan.ts';
import { countingFrom } from './schedules/schedule.ts';
import { withProduct, withSeenWeight } from './weight.ts';

type PlanEditor = Editor<Plan, PlanParts>;
type Changes = Partial<Pick<Action, keyof typeof actionFields>>;

/** The server does not know her date, so a caller that sends none gets the server's. */
const serverDate = ({ actor }: PlanEditor): string => utcDate(actor.now);

/** A new action as it is stored: any history that it brings is the sender's, and a habit has a first day. */
export function admitted(plan: PlanEditor, given: Action): Action {
  const { doer } = plan;
  // With no log, a tick is simply hers.
  const asHers = { key: `all ${doer}`, to: () => doer };
  const action = renamed(given, given.days || given.entries ? carried(doer, doer) : asHers);
  if (!action.repeat) return action;
  const habit = structuredClone(action);
  retireTick(habit);
  if (!habit.startDate) habit.repeatFrom ??= serverDate(plan);
  return habit;
}

export function admittedGoal(plan: PlanEditor, goal: Goal): Goal {
  return { ...goal, actions: goal.actions.map((action) => admitted(plan, action)) };
}

function editSchedule(
  plan: PlanEditor,
  action: Action,
  { repeat, repeatFrom }: Changes,
  was?: Holder,
): void {
  const former = undrafted(action);
  if (repeat === undefined) {
    if (repeatFrom !== undefined && !former.earlier) action.repeatFrom = repeatFrom;
  } else if (!sameValue(repeat, former.repeat)) {
    plan.edit(action, { repeat }, was);
    const isFirst = !former.repeat && !former.earlier;
    const from = repeatFrom ?? (isFirst && action.startDate ? undefined : serverDate(plan));
    if (from) Object.assign(action, countingFrom(former, from));
  }
  if (action.repeat && !action.startDate) action.repeatFrom ??= serverDate(plan);
}

function editTick(plan: PlanEditor, action: Action, { complete, completedOn }: Changes): void {
  if (action.repeat) {
    retireTick(action);
    const date = completedOn ?? (complete && serverDate(plan));
    if (complete !== undefined && date)
      setMark(action, plan.doer, date, complete ? 'done' : 'open');
    return;
  }
  const isDone = complete ?? action.complete;
  if (isDone === action.complete && !(isDone && completedOn)) return;
  const date = isDone ? (completedOn ?? serverDate(plan)) : null;
  moveTick(action, date, complete ? plan.doer : undefined);
  plan.edit(action, { complete });
  action.completedOn = date;
}

export function editActionIn(
  plan: PlanEditor,
  action: Action,
  fields: Changes,
  was?: Holder,
): void {
  const { weightFactors, repeat, repeatFrom, complete, completedOn, ...changes } =
    withProduct(fields);
  const { startDate = action.startDate, endDate = action.endDate } = changes;
  // Two devices have each set one date. The one that this edit replaces still fits the other.
  const clashes = was && endsBeforeStart({ startDate, endDate }) && !endsBeforeStart(action);
  if (clashes && changes.startDate === undefined) plan.contest(action, 'endDate', endDate);
  if (clashes && changes.endDate === undefined) plan.contest(action, 'startDate', startDate);
  // A habit that loses its start still counts from it.
  if (action.repeat && !startDate && !action.repeatFrom) action.repeatFrom = action.startDate;
  plan.edit(action, changes, was && withSeenWeight(was));
  // The factors follow the weight, which alone can be in conflict.
  if (weightFactors !== undefined) action.weightFactors = weightFactors;
  if (action.weight === null && action.weightFactors) action.weightFactors = null;
  editSchedule(plan, action, { repeat, repeatFrom }, was);
  editTick(plan, action, { complete, completedOn });
}

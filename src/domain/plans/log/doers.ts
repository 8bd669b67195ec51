import { type Doer, OWNER, type Renaming, SOMEONE_ELSE } from '../../documents/doer.ts';
import type { Holder } from '../../documents/envelope.ts';
import { listOf } from '../../documents/parts.ts';
import type { Action, Entry } from '../plan.ts';
import { type Days, logTick, overlaid } from './marks.ts';

// Who did what in a plan, for the parts of the app that handle documents of any kind.

const lists = ['aspects', 'goals', 'actions', 'entries'];

const isAction = (holder: Holder): holder is Holder & Action => 'complete' in holder;
const isEntry = (holder: Holder): holder is Holder & Entry => 'amount' in holder;

const onlyOwners = new WeakMap<Holder, boolean>();

/** Most plans name no one else, and so need no copy for each reader. */
function namesOnlyOwner(holder: Holder): boolean {
  if (isEntry(holder)) return (holder.by ?? OWNER) === OWNER;
  if (isAction(holder) && !holder.days && !holder.entries) return true;
  const known = onlyOwners.get(holder);
  if (known !== undefined) return known;
  const doers = isAction(holder) ? Object.keys(holder.days ?? {}) : [];
  const result =
    doers.every((one) => one === OWNER) &&
    lists.every((list) => listOf(holder, list).every(namesOnlyOwner));
  onlyOwners.set(holder, result);
  return result;
}

/** With the action's own tick among them. */
function allDaysOf(action: Action): Days | undefined {
  const marked = { ...action, days: structuredClone(action.days) };
  logTick(marked);
  return marked.days;
}

function renamedDays(action: Action, { to }: Renaming): Pick<Action, 'days'> {
  const marked = to(OWNER) === OWNER ? action.days : allDaysOf(action);
  if (!marked) return {};
  const days: Days = {};
  for (const [doer, months] of Object.entries(marked))
    days[to(doer)] = overlaid(days[to(doer)], months, true);
  return { days };
}

function renamedAfresh<T extends Holder>(holder: T, renaming: Renaming): T {
  const copy: Holder = { ...holder };
  if (isAction(holder)) Object.assign(copy, renamedDays(holder, renaming));
  if (isEntry(holder)) copy.by = renaming.to(holder.by ?? OWNER);
  if (copy.by === OWNER) delete copy.by;
  for (const list of lists.filter((one) => one in holder)) {
    copy[list] = listOf(holder, list).map((part) => renamed(part, renaming));
  }
  // It has the same fields as the holder.
  return copy as T;
}

/** By renaming. An unchanged action stays one object for a reader, so that her patch skips it. */
const renamedActions = new WeakMap<Holder, Map<string, Holder>>();

export function renamed<T extends Holder>(holder: T, renaming: Renaming): T {
  if (renaming.to(OWNER) === OWNER && namesOnlyOwner(holder)) return holder;
  if (!isAction(holder)) return renamedAfresh(holder, renaming);
  const versions = renamedActions.get(holder) ?? new Map<string, Holder>();
  const action = versions.get(renaming.key) ?? renamedAfresh(holder, renaming);
  renamedActions.set(holder, versions.set(renaming.key, action));
  return action as T;
}

/** A recipient's copy brings only her own days, and the owner's brings everyone's. */
function joinedDays(stored: Holder, copy: Holder, doer: Doer): Days | undefined {
  if (!isAction(stored) || !isAction(copy)) return undefined;
  const days = { ...stored.days };
  // Beside someone else's mark, the owner's tick needs one too.
  const copied = Object.keys(days).some((one) => one !== OWNER) ? allDaysOf(copy) : copy.days;
  for (const [one, months] of Object.entries(copied ?? {})) {
    if (doer === OWNER || one === doer) days[one] = overlaid(days[one], months);
  }
  return Object.keys(days).length > 0 ? days : undefined;
}

/** An entry keeps its doer, unless another's copy brought it here without one. */
function joinedDoer(stored: Holder, copy: Holder): unknown {
  return stored.by === SOMEONE_ELSE ? (copy.by ?? OWNER) : stored.by;
}

export const joins = { days: joinedDays, by: joinedDoer };

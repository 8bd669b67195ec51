import { groupBy } from '../group-by.ts';
import { shortHash } from '../short-hash.ts';
import { type ConflictName, keptValue } from './conflicts.ts';
import { carried, doerIn } from './doer.ts';
import type { Doc, Holder, Part } from './envelope.ts';
import {
  canonical,
  type Draft,
  isBlank,
  isSettable,
  sameValue,
  setField,
  setFollowers,
} from './field-edits.ts';
import { reordered } from './ordering.ts';
import { PartTree } from './part-tree.ts';
import { listOf, partIdOf, undrafted } from './parts.ts';
import { keepReset, resetIn, type ResetRecord } from './reset.ts';
import { mayHaveBeenEdited, writersOf } from './writers.ts';

/** All that a device holds of a document. `data` has the `trashed` parts in their places. */
export interface Copy {
  data: Holder;
  conflicts: ConflictName[];
  trashed: string[];
  resets: ResetRecord[];
}

function mergeFields(draft: Draft, target: Holder, copy: Holder): void {
  const { kind, doc, actor } = draft;
  const former = { ...target };
  const joins = kind.log?.joins ?? {};
  for (const [field, join] of Object.entries(joins)) {
    const joined = join(target, copy, doerIn(doc, actor.userId));
    if (!sameValue(joined, target[field])) target[field] = joined;
  }
  const followers = Object.values(kind.followers ?? {}).flat();
  const differs = (field: string): boolean => !sameValue(target[field], copy[field]);
  const take = (field: string, keepsFormer: boolean): void =>
    setField(draft, target, [field, copy[field]], { keepsFormer, copied: true });
  const fields = Object.keys(copy).filter((field) => !kind.lists.includes(field) && !joins[field]);
  for (const field of fields.filter((one) => !followers.includes(one) && differs(one))) {
    // A field that was always blank has nothing to lose. One that someone cleared has.
    take(field, !isBlank(target[field]) || mayHaveBeenEdited(doc, target, field));
    setFollowers(kind, target, field, copy);
  }
  // A follower can differ while its field is equal, as when both sides ticked an action on
  // different days.
  for (const field of fields.filter((one) => followers.includes(one))) {
    take(field, field in { ...kind.fields, ...kind.toggles } && !isBlank(target[field]));
  }
  kind.reconcile?.(target, former, actor.now);
}

/** The stored parts, with each of the others at its index among the copy's. */
function interleaved(stored: Part[], copied: Part[]): Part[] {
  const present = new Set(stored);
  const parts: Part[] = [];
  let taken = 0;
  for (const [index, part] of copied.entries()) {
    if (present.has(part)) continue;
    for (let next = stored[taken]; next && parts.length < index; next = stored[(taken += 1)]) {
      parts.push(next);
    }
    parts.push(part);
  }
  return parts.concat(stored.slice(taken));
}

function mergeData({ kind, doc, actor }: Draft, tree: PartTree, data: Holder): void {
  const conflictsOf = groupBy(doc.conflicts, ({ partId }) => partId);
  function merge(target: Holder, copy: Holder): void {
    // Each part is shown only its own conflicts, so that setting a field does not search them all.
    const own = { ...doc, conflicts: conflictsOf.get(partIdOf(target)) ?? [] };
    mergeFields({ kind, doc: own, actor }, target, copy);
    if (conflictsOf.has(partIdOf(target)) || own.conflicts.length > 0) {
      conflictsOf.set(partIdOf(target), own.conflicts);
    }
    for (const list of kind.lists.filter((one) => one in copy)) {
      const ids = listOf(copy, list).map(({ id }) => id);
      const stored = tree.gather(target, list, new Set(ids));
      const parts = listOf(copy, list).map((part) => {
        const empty = kind.lists.filter((one) => one in part).map((one) => [one, []]);
        const match = stored.get(part.id) ?? { ...part, ...Object.fromEntries(empty) };
        // An id that comes twice makes a second part, which the command's check of ids refuses.
        stored.delete(part.id);
        merge(match, part);
        return match;
      });
      target[list] = reordered(interleaved(listOf(target, list), parts), ids);
    }
  }
  merge(doc.data, data);
  doc.conflicts = [...conflictsOf.values()].flat();
}

/** One whose part is gone has nowhere to show, and one whose value is there already is no conflict. */
function keepConflicts({ kind, doc, actor }: Draft, tree: PartTree, names: ConflictName[]): void {
  const keyOf = ({ partId, field, value }: ConflictName): string =>
    JSON.stringify([partId, field, canonical(value)]);
  const kept = new Set(doc.conflicts.map(keyOf));
  for (const name of names) {
    const holder = name.partId ? tree.live(name.partId) : doc.data;
    if (!holder || !isSettable(kind, holder, name.field)) continue;
    if (sameValue(holder[name.field], name.value) || kept.has(keyOf(name))) continue;
    kept.add(keyOf(name));
    doc.conflicts.push(keptValue(name, actor));
  }
}

/**
 * One reset can have cleared different values in the copy and here, if the server was restored before it
 * arrived. The copy's are then kept as a second item, whose id comes from them.
 */
function keepResets(draft: Draft, tree: PartTree, copied: ResetRecord[]): void {
  const { doc } = draft;
  const stored = new Map(doc.trash.map((item) => [item.part.id, resetIn(item)]));
  function keep(record: ResetRecord): void {
    if (tree.has(record.id) || stored.has(record.id)) return;
    stored.set(record.id, record);
    keepReset(draft, record);
  }
  for (const record of copied) {
    const twin = stored.get(record.id);
    const lacks = ([partId, values]: [string, Holder]): boolean => {
      const holders = [twin?.cleared[partId], partId ? tree.live(partId) : doc.data];
      return Object.entries(values).some(
        ([field, value]) => !holders.some((one) => one && sameValue(one[field], value)),
      );
    };
    const rest = twin ? Object.entries(record.cleared).filter(lacks) : [];
    if (!twin) keep(record);
    if (rest.length === 0) continue;
    const ending = shortHash(JSON.stringify(rest)).toString(16).padStart(8, '0');
    keep({ id: record.id.slice(0, -8) + ending, cleared: Object.fromEntries(rest) });
  }
}

/**
 * Brings a device's copy into a document, losing nothing from either. Parts that only one side has
 * are kept, and a part goes where the copy has it. Where a field differs, the copy's value stands,
 * even if it is empty or unticked, and the stored one becomes a conflict.
 */
export function mergeCopy({ kind, doc: target, actor }: Draft, copy: Copy): void {
  // Plain data, since a draft of every part would cost many times as much.
  const doc: Doc = structuredClone(undrafted(target));
  const [draft, tree] = [{ kind, doc, actor }, new PartTree(kind.lists, doc, actor)];
  const writers = writersOf(doc);
  const me = doerIn(doc, actor.userId);
  mergeData(draft, tree, kind.log?.renamed(copy.data, carried(me, me)) ?? copy.data);
  writers.merged = true;
  tree.settle();
  keepConflicts(draft, tree, copy.conflicts);
  tree.discard(copy.trashed);
  keepResets(draft, tree, copy.resets);
  Object.assign(target, { data: doc.data, conflicts: doc.conflicts, trash: doc.trash, writers });
}

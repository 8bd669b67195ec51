import { expect } from 'vitest';
import { magicGoals } from '#domain/affirmation/magic-goals/kind.ts';
import { isCalendarDate } from '#domain/calendar-date.ts';
import { toCall } from '#domain/documents/call.ts';
import { dismissConflict, restorePart } from '#domain/documents/commands.ts';
import { descendantsOf } from '#domain/documents/parts.ts';
import { kindNamed } from '#domain/documents/registry.ts';
import { resetIn } from '#domain/documents/reset.ts';
import { mergeOf } from '#domain/sync/carry-copy.ts';

/**
 * A field and its value, as `holder.field=value`, if it is a tick, a gap, a number or a date. Text is
 * followed by its words. A setting holds no one's work, and a follower goes with its field.
 */
function factOf(doc, holderId, field, value) {
  const { silentFields = [], followers = {} } = kindNamed(doc.kind);
  if ([...silentFields, ...Object.values(followers).flat()].includes(field)) return [];
  // A magic goal's end date is its tick, and the first tick stands.
  const held = magicGoals.holds(doc) && field === 'endDate' ? Boolean(value) : (value ?? null);
  const isText = typeof held === 'string' ? !isCalendarDate(held) : held instanceof Object;
  return isText ? [] : [`${holderId || doc.id}.${field}=${held}`];
}

function factsIn(doc, roots) {
  const { lists } = kindNamed(doc.kind);
  return roots
    .flatMap((root) => [root, ...descendantsOf(lists, root)])
    .flatMap((holder) =>
      Object.entries(holder).flatMap(([field, value]) => factOf(doc, holder.id, field, value)),
    );
}

function clearedBy(doc, record, valueFor = (value) => value) {
  return Object.entries(record?.cleared ?? {}).flatMap(([id, values]) =>
    Object.entries(values).flatMap(([field, value]) => factOf(doc, id, field, valueFor(value))),
  );
}

/** What a user can get back from a document. */
function keptIn(doc) {
  const parts = doc.trash.filter((item) => !resetIn(item)).map(({ part }) => part);
  return [
    ...factsIn(doc, [doc.data, ...parts]),
    ...doc.trash.flatMap((item) => clearedBy(doc, resetIn(item))),
    ...doc.conflicts.flatMap(({ partId, field, value }) => factOf(doc, partId, field, value)),
  ];
}

const holderOf = (fact) => fact.slice(0, fact.indexOf('.'));
const nameOf = ({ path, body }) => JSON.stringify([path, body]);

/**
 * Every tick, untick, cleared field, number and date that was set, less those that someone who had
 * that very value on her screen has replaced or given up.
 */
export class FieldLedger {
  owed = new Set();
  /** For each change: what it set, and what its author saw there. */
  #changes = new Map();
  #setByReset = new Set();
  #everDeleted = new Set();
  #undoneResets = new Set();
  #parents = new Map();

  /** `before` and `after` are the document on her screen. */
  typed(command, args, before, after) {
    const [old, next] = [before, after].map((doc) => new Set(doc && factsIn(doc, [doc.data])));
    const holdersIn = (doc) =>
      new Set(doc && [doc.id, ...descendantsOf(kindNamed(doc.kind).lists, doc.data).map(idOf)]);
    const [were, are] = [holdersIn(before), holdersIn(after)];
    const seen = [...old].filter((fact) => !next.has(fact) && are.has(holderOf(fact)));
    // A new part's defaults are nobody's work.
    const isNew = (fact) => {
      const [, field, value] = /\.(\w+)=(.*)/.exec(fact);
      const given = new RegExp(`"${field}":"?${value}\\b`).test(JSON.stringify(args));
      return command.creates && given && value !== 'null' && value !== 'false';
    };
    const set = [...next].filter(
      (fact) => !old.has(fact) && (were.has(holderOf(fact)) || isNew(fact)),
    );
    if (command === dismissConflict && before) {
      seen.push(...factOf(before, args.partId, args.field, args.value));
    }
    if (command === restorePart && before) {
      // Undoing a reset asks for each of its ticks, as ticking them one by one would.
      const item = before.trash.find(({ part }) => part.id === args.partId);
      seen.push(
        ...clearedBy(before, item && resetIn(item), (value) => (value === true ? false : null)),
      );
      // A second undoing of one reset sets nothing new: its ticks came back with the first.
      if (item && resetIn(item) && this.#undoneResets.has(args.partId)) set.length = 0;
      this.#undoneResets.add(args.partId);
    }
    const name = nameOf(toCall(command, args));
    const same = this.#changes.get(name) ?? { seen: [], set: [] };
    this.#changes.set(name, { seen: [...same.seen, ...seen], set: [...same.set, ...set] });
    this.#release(seen);
    for (const id of were) if (!are.has(id)) this.#everDeleted.add(id);
    const lists = kindNamed(after?.kind)?.lists ?? [];
    for (const part of descendantsOf(lists, after?.data ?? {}))
      for (const { id } of descendantsOf(lists, part)) this.#parents.set(id, part.id);
    for (const fact of set) {
      this.owed.add(fact);
      this.#setByReset[command.creates === 'reset' ? 'add' : 'delete'](fact);
    }
  }

  /** A value can be set twice, so a change also replaces what it saw when it arrives. */
  applied(change) {
    this.#release(this.#changes.get(nameOf(change))?.seen ?? []);
  }

  discarded(issue) {
    this.#release(this.#keptInIssue(issue));
  }

  /** `creates` are the changes that make her own copies, whose parts have new ids. */
  copied({ copies }, creates) {
    const moved = creates.flatMap(({ body }, index) => {
      const copy = copies[index];
      const { lists } = kindNamed(copy.kind);
      const idsIn = (data) => descendantsOf(lists, data).map(idOf);
      const fresh = [body.id, ...idsIn(body)];
      const old = [copy.id, ...idsIn(mergeOf(copy, copy.id).data)];
      // What the new document does not take is still owed in the old one.
      return keptIn(copy)
        .filter((fact) => this.owed.has(fact) && old.includes(holderOf(fact)))
        .map((fact) => [fact, fact.replace(holderOf(fact), (id) => fresh[old.indexOf(id)])]);
    });
    for (const [from, to] of moved) {
      this.owed.delete(from);
      this.owed.add(to);
    }
  }

  /** `true`, `false`, `null`, `number` or `date`, for each value that is owed. */
  sortsOwed() {
    return [...this.owed].map((fact) => {
      const value = fact.slice(fact.indexOf('=') + 1);
      if (isCalendarDate(value)) return 'date';
      return Number.isNaN(Number(value)) ? value : 'number';
    });
  }

  expectAllKept(documents, issues, story) {
    const inIssues = issues.flatMap((issue) => this.#keptInIssue(issue));
    const kept = new Set([...documents.flatMap(keptIn), ...inIssues]);
    // A reset names no part, and passes over one that is in the trash when it arrives.
    const wasDeleted = (id) =>
      id && (this.#everDeleted.has(id) || wasDeleted(this.#parents.get(id)));
    const isPassedOver = (fact) => this.#setByReset.has(fact) && wasDeleted(holderOf(fact));
    const lost = [...this.owed].filter((fact) => !kept.has(fact) && !isPassedOver(fact));
    const from = lost[0] ? story.findIndex((line) => line.includes(holderOf(lost[0]))) : Infinity;
    expect(lost, `values were lost after:\n${story.slice(from).join('\n')}\n`).toEqual([]);
  }

  #keptInIssue({ copies, changes }) {
    const set = changes.flatMap((change) => this.#changes.get(nameOf(change))?.set ?? []);
    return [...copies.flatMap(keptIn), ...set];
  }

  #release(facts) {
    for (const fact of facts) this.owed.delete(fact);
  }
}

function idOf({ id }) {
  return id;
}

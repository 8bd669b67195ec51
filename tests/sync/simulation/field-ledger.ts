import { expect } from 'vitest';
import { magicGoals } from '#domain/affirmation/magic-goals/kind.ts';
import { isCalendarDate } from '#domain/calendar-date.ts';
import { parseCall, toCall } from '#domain/documents/call.ts';
import { dismissConflict, restorePart } from '#domain/documents/commands.ts';
import { descendantsOf } from '#domain/documents/parts.ts';
import { kindNamed } from '#domain/documents/registry.ts';
import { resetIn } from '#domain/documents/reset.ts';
import { mergeOf } from '#domain/sync/carry-copy.ts';
import { journal } from '#domain/today/journal/kind.ts';

/** A journal's part is known by its date, since two devices that write in one give it different ids. */
function holderName(doc, id) {
  if (!journal.holds(doc) || !id) return id || doc.id;
  const list = journal.lists.find((name) => doc.data[name].some((part) => part.id === id));
  return `${doc.id} ${list} ${doc.data[list].find((part) => part.id === id).date}`;
}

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
  return isText ? [] : [`${holderName(doc, holderId)}.${field}=${held}`];
}

function holdersUnder(doc, roots) {
  const { lists } = kindNamed(doc.kind);
  return roots.flatMap((root) => [root, ...descendantsOf(lists, root)]);
}

function factsIn(doc, roots) {
  return holdersUnder(doc, roots).flatMap((holder) =>
    Object.entries(holder).flatMap(([field, value]) => factOf(doc, holder.id, field, value)),
  );
}

/** As empty, each field that gets a value and was absent. In a journal a whole day can be. */
function absentIn(before, after) {
  const holders = before ? holdersUnder(before, [before.data]) : [];
  const olds = new Map(holders.map((holder) => [holder.id, holder]));
  return holdersUnder(after, [after.data])
    .filter(({ id }) => olds.has(id) || journal.holds(after))
    .flatMap((holder) =>
      Object.keys(holder)
        .filter((field) => holder[field] !== null && !(field in (olds.get(holder.id) ?? {})))
        .flatMap((field) => factOf(after, holder.id, field, null)),
    );
}

function clearedBy(doc, record, valueFor = (value) => value) {
  return Object.entries(record?.cleared ?? {}).flatMap(([id, values]) =>
    Object.entries(values).flatMap(([field, value]) => factOf(doc, id, field, valueFor(value))),
  );
}

/** The tick of an action that someone else has made a habit is kept as one of its days. */
function ticksInLogs(doc, roots) {
  const hasDoneDay = ({ days = {} }) =>
    Object.values(days).some((months) => Object.values(months).join('').includes('d'));
  return holdersUnder(doc, roots)
    .filter((holder) => (holder.repeat || holder.earlier) && hasDoneDay(holder))
    .map(({ id }) => `${id}.complete=true`);
}

/** What a user can get back from a document. */
function keptIn(doc) {
  const parts = doc.trash.filter((item) => !resetIn(item)).map(({ part }) => part);
  return [
    ...factsIn(doc, [doc.data, ...parts]),
    ...ticksInLogs(doc, [doc.data, ...parts]),
    ...doc.trash.flatMap((item) => clearedBy(doc, resetIn(item))),
    ...doc.conflicts.flatMap(({ partId, field, value }) => factOf(doc, partId, field, value)),
  ];
}

const holderOf = (fact) => fact.slice(0, fact.indexOf('.'));
const nameOf = ({ path, body }) => JSON.stringify([path, body]);

function isNamedBy(args, fact) {
  const [, holder, field, value] = /(.*)\.(\w+)=(.*)/.exec(fact);
  return Object.values(args).includes(holder) && String(args.was[field]) === value;
}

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
  #replacedByHand = new Set();
  #parents = new Map();

  /** `before` and `after` are the document on her screen. */
  typed(command, args, before, after) {
    const [old, next] = [before, after].map((doc) => new Set(doc && factsIn(doc, [doc.data])));
    const holdersIn = (doc) =>
      new Set(doc && holdersUnder(doc, [doc.data]).map(({ id }) => holderName(doc, id)));
    const [were, are] = [holdersIn(before), holdersIn(after)];
    const seen = [...old].filter((fact) => !next.has(fact) && are.has(holderOf(fact)));
    // A field that was absent showed as empty.
    if (after) seen.push(...absentIn(before, after));
    // A new part's defaults are nobody's work.
    const isNew = (fact) => {
      const [, field, value] = /\.(\w+)=(.*)/.exec(fact);
      const given = new RegExp(`"${field}":"?${value}\\b`).test(JSON.stringify(args));
      return command.creates && given && value !== 'null' && value !== 'false';
    };
    let set = [...next].filter(
      (fact) => !old.has(fact) && (were.has(holderOf(fact)) || isNew(fact)),
    );
    // A habit has no tick of its own, so making one is no untick.
    if (args.repeat) set = set.filter((fact) => !fact.endsWith('.complete=false'));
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
      if (item && resetIn(item) && this.#undoneResets.has(args.partId)) set = [];
      this.#undoneResets.add(args.partId);
      // If someone's untick came first, the reset cleared nothing there and has nothing to put back.
      set = set.filter((fact) => !this.#replacedByHand.has(fact));
    } else if (command.creates !== 'reset') {
      for (const fact of seen) this.#replacedByHand.add(fact);
      for (const fact of set) this.#replacedByHand.delete(fact);
    }
    const replaced = [...seen];
    // A reader's screen does not show her edit, yet it lands if she is an editor by then.
    if (before?.access?.permission === 'read' && args.was)
      replaced.push(...[...old].filter((fact) => isNamedBy(args, fact)));
    const name = nameOf(toCall(command, args));
    const same = this.#changes.get(name) ?? { seen: [], set: [] };
    this.#changes.set(name, { seen: [...same.seen, ...replaced], set: [...same.set, ...set] });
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

  /** `changes` make her own copies, whose parts have new ids. */
  copied({ copies }, changes) {
    const creates = changes.filter((change) => parseCall(change).command.creates === 'document');
    const moved = creates.flatMap(({ body }, index) => {
      const copy = copies[index];
      const { lists } = kindNamed(copy.kind);
      const idsIn = (data) => descendantsOf(lists, data).map(idOf);
      const merge = changes.find(({ path }) => path === `/document/${body.id}/merge`);
      const fresh = [body.id, ...idsIn(merge?.body.data ?? body)];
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

  /** Lets go of what is in `gone`, and in none of `documents` and `issues`. */
  releaseOnlyIn(gone, documents, issues) {
    const kept = this.#keptIn(documents, issues);
    this.#release(gone.flatMap(keptIn).filter((fact) => !kept.has(fact)));
  }

  expectAllKept(documents, issues, story) {
    const kept = this.#keptIn(documents, issues);
    // A reset names no part, and passes over one that is in the trash when it arrives.
    const wasDeleted = (id) =>
      id && (this.#everDeleted.has(id) || wasDeleted(this.#parents.get(id)));
    const isPassedOver = (fact) => this.#setByReset.has(fact) && wasDeleted(holderOf(fact));
    const lost = [...this.owed].filter((fact) => !kept.has(fact) && !isPassedOver(fact));
    const from = lost[0] ? story.findIndex((line) => line.includes(holderOf(lost[0]))) : Infinity;
    expect(lost, `values were lost after:\n${story.slice(from).join('\n')}\n`).toEqual([]);
  }

  #keptIn(documents, issues) {
    const inIssues = issues.flatMap((issue) => this.#keptInIssue(issue));
    return new Set([...documents.flatMap(keptIn), ...inIssues]);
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

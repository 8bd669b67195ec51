import { AppError } from '../../app-error.ts';
import { comments } from '../../clients/comments/kind.ts';
import { derivedId } from '../../derived-id.ts';
import { checkLimits, defaultDocument } from '../../documents/apply.ts';
import { type Call, toCall } from '../../documents/call.ts';
import { mergeDocument } from '../../documents/commands.ts';
import type { Author, Doc, Holder } from '../../documents/envelope.ts';
import { sameValue } from '../../documents/field-edits.ts';
import { type AnyKind, builtInId, isBuiltIn } from '../../documents/kind.ts';
import { listOf, type Lists } from '../../documents/parts.ts';
import { kindNamed } from '../../documents/registry.ts';
import { isCounted, tooManyDocuments } from '../../documents/size.ts';
import { limits } from '../../limits.ts';
import { carryCopy } from '../../sync/carry-copy.ts';
import { tryCall } from '../../sync/replay.ts';
import { hidePlan, setPreferences } from '../preferences/commands.ts';
import { type Preferences, preferences } from '../preferences/kind.ts';
import type { Export } from './export-file.ts';
import { idsIn, renamed } from './renaming.ts';

export interface Importer {
  author: Author;
  /** Every document on her device. */
  documents: ReadonlyMap<string, Doc>;
}

export interface Addition {
  /** As it will be in her account. */
  doc: Doc;
  calls: Call[];
}

/** Only what she has left unset. */
function preferenceCalls(from: Preferences, held: Preferences): Call[] {
  const { hiddenPlans = [], commentsRead: _, ...choices } = from;
  const unset = Object.entries(choices).filter(([name, value]) => {
    const own = Object.entries(held).find(([other]) => other === name)?.[1];
    return own !== value && (own === undefined || own === 'system');
  });
  const hidden = hiddenPlans.filter((planId) => !held.hiddenPlans?.includes(planId));
  return [
    ...(unset.length ? [toCall(setPreferences, Object.fromEntries(unset))] : []),
    ...hidden.map((planId) => toCall(hidePlan, { planId, hidden: true })),
  ];
}

/** `held`, with the parts of `from` whose ids are not `known` at the ends of their lists. */
function withLacking(lists: Lists, held: Holder, from: Holder, known: Set<string>): Holder {
  const filled = lists
    .filter((list) => list in held)
    .map((list) => {
      const given = new Map(listOf(from, list).map((part) => [part.id, part]));
      const own = listOf(held, list).map((part) =>
        withLacking(lists, part, given.get(part.id) ?? {}, known),
      );
      return [list, [...own, ...listOf(from, list).filter(({ id }) => !known.has(id))]];
    });
  return { ...held, ...Object.fromEntries(filled) };
}

/** The account already has this document, so it gains only the parts that it lacks. */
function builtInCalls(kind: AnyKind, from: Doc, held: Doc): Call[] {
  if (preferences.holds(from) && preferences.holds(held))
    return preferenceCalls(from.data, held.data);
  const known = idsIn(held);
  const filled = withLacking(kind.lists, held.data, from.data, new Set(known));
  if (sameValue(filled, held.data)) return [];
  // One that has no parts yet takes the file's name too.
  const data = known.length > 1 ? filled : from.data;
  return [toCall(mergeDocument, { documentId: held.id, data })];
}

/** New ids for all but what the account already holds as the file has it. */
export function newNames(file: Export, { author, documents }: Importer): Map<string, string> {
  return new Map(
    file.documents.flatMap((doc) => {
      const held = documents.get(doc.id);
      const own = held?.ownerId === author.userId ? held : undefined;
      const isSame = own && sameValue(own.data, doc.data) && !own.deletedAt === !doc.deletedAt;
      if (isSame) return [];
      const kept = new Set(own && isBuiltIn(own) ? idsIn(own) : []);
      const ids = idsIn(doc).filter((id) => !kept.has(id));
      return ids.map((id) => [id, derivedId(id, file.id, author.userId)] as const);
    }),
  );
}

function tried(start: Doc | undefined, calls: Call[], author: Author): Doc | undefined {
  return calls.reduce((before, call) => {
    const after = tryCall(before, { ...call, at: 0 }, { author, permission: 'owner' });
    if (after instanceof AppError) throw after;
    checkLimits(before, after);
    return after;
  }, start);
}

/**
 * What importing a file adds, oldest first. Every call has been tried, so a file that would fail
 * halfway throws here. `pictureIds` gives the pictures' ids in this account.
 */
export function additionsFrom(
  file: Export,
  importer: Importer,
  pictureIds: [string, string][] = [],
): Addition[] {
  const { author, documents } = importer;
  const names = new Map([...newNames(file, importer), ...pictureIds]);
  // A comment comes after its plan, whatever the clock said of a plan that had not synced.
  const oldestFirst = file.documents.toSorted(
    (a, b) => Number(comments.holds(a)) - Number(comments.holds(b)) || a.createdAt - b.createdAt,
  );
  const inFile = new Map(file.documents.map((doc) => [names.get(doc.id) ?? doc.id, doc]));
  const isLive = (id: string): boolean => (documents.get(id) ?? inFile.get(id))?.deletedAt === null;
  const additions = oldestFirst.flatMap((original) => {
    const from = renamed(original, names);
    // The server takes a comment only on a plan that she can read.
    if (comments.holds(from) && !isLive(from.data.planId)) return [];
    const kind = kindNamed(from.kind);
    if (!kind || (!isBuiltIn(original) && documents.has(from.id))) return [];
    const held = isBuiltIn(original)
      ? (documents.get(builtInId(kind, author.userId)) ?? defaultDocument(kind, author.userId, 0))
      : undefined;
    const calls = held ? builtInCalls(kind, from, held) : carryCopy(from, from.id);
    const doc = calls.length > 0 && tried(held, calls, author);
    return doc ? [{ doc, calls }] : [];
  });
  const all = new Map([...documents, ...additions.map(({ doc }) => [doc.id, doc] as const)]);
  const live = [...all.values()].filter((doc) => doc.ownerId === author.userId && isCounted(doc));
  if (live.length > limits.documents) throw tooManyDocuments();
  return additions;
}

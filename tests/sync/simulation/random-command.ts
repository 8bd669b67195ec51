import { editMagicGoal } from '#domain/affirmation/magic-goals/commands.ts';
import { addComment } from '#domain/clients/comments/commands.ts';
import { comments } from '#domain/clients/comments/kind.ts';
import { defaultDocument } from '#domain/documents/apply.ts';
import {
  dismissConflict,
  mergeDocument,
  reopenConflict,
  restoreConflict,
  restoreDocument,
  restorePart,
} from '#domain/documents/commands.ts';
import { sameValue } from '#domain/documents/field-edits.ts';
import { isBuiltIn } from '#domain/documents/kind.ts';
import { openConflicts } from '#domain/documents/open-conflicts.ts';
import { descendantsOf, listOf, locate } from '#domain/documents/parts.ts';
import { commands, kindNamed, kinds } from '#domain/documents/registry.ts';
import { plans } from '#domain/plans/kind.ts';
import { moveGoal, removeMoved } from '#domain/plans/moves/commands.ts';
import { actionsOf } from '#domain/plans/plan.ts';
import { setEndDates } from '#domain/plans/schedules/commands.ts';
import { weightOf as weightOfFactors } from '#domain/plans/weight.ts';
import { toggleTarget } from '#domain/preparation/purposes/commands.ts';
import { writeDay } from '#domain/today/journal/commands.ts';
import { isEdit, randomBody } from './random-body.ts';

/** Mostly the first, so that devices often reach for the same thing. */
function favourite(items, random) {
  return random.chance(0.6) ? items[0] : random.pick(items);
}

export function kindArguments(command, doc, world) {
  const { kind } = command;
  const holders = doc ? [doc.data, ...descendantsOf(kind.lists, doc.data)] : [];
  const args = {};
  let named = doc?.data;
  for (const param of command.params.filter((name) => name !== 'date')) {
    const list = kind.lists.find((name) => kind.parts[name].param === param);
    if (list)
      named = favourite(
        holders.flatMap((holder) => listOf(holder, list)),
        world.random,
      );
    if (!named) return undefined;
    args[param] = list ? named.id : doc.id;
  }
  const body = randomBody(command, world);
  // Few dates, so that devices write in the same day of the journal.
  if (command.creates === 'missingPart') {
    body.date = `2027-03-0${1 + world.random.below(4)}`;
    const parts = command === writeDay ? named.days : named.weeks;
    named = parts.find(({ date }) => date === body.date) ?? {};
    Object.assign(args, { date: body.date, id: named.id ?? body.id });
    delete body.id;
  }
  if (command === setEndDates) {
    const actions = world.random.shuffled(actionsOf(doc.data)).slice(0, body.actions.length);
    body.actions = actions
      .map(({ id, endDate }, at) => ({ ...body.actions[at], id, was: { endDate } }))
      .filter(({ endDate, was }) => endDate !== was.endDate);
  }
  if (command.params.includes('date')) args.date = `2027-03-0${1 + world.random.below(4)}`;
  if (command.path.endsWith('/move') && kind === plans) {
    const [list, field] = command === moveGoal ? ['aspects', 'aspectId'] : ['goals', 'goalId'];
    body[field] = world.random.pick(holders.flatMap((holder) => listOf(holder, list))).id;
    body.before = world.random.pick(holders).id;
  }
  if (body.newOrder) body.newOrder = world.random.shuffled(holders.flatMap(({ id }) => id ?? []));
  // A screen says which state it wants. Only the specification's REST call toggles blindly.
  if (command === toggleTarget) body.selected = !named.selected;
  if (!isEdit(command)) return { args: { ...args, ...body }, seen: [] };
  // A screen sends only what she changed, and never a purpose's `status`, which unarchives it blindly.
  delete body.status;
  // An achieved goal's checkbox is disabled, and the weight's dialog sends the weight with its factors.
  if (command === editMagicGoal && named.endDate && body.endDate) delete body.endDate;
  if (body.weightFactors) body.weight = weightOfFactors(body.weightFactors);
  const changed = Object.entries(body).filter(([field, value]) => !sameValue(value, named[field]));
  const was = Object.fromEntries(changed.map(([field]) => [field, named[field] ?? null]));
  if ('weightFactors' in was) was.weight = named.weight;
  return { args: { ...args, ...Object.fromEntries(changed), was }, seen: Object.values(was) };
}

/** On a plan that she holds, mostly one that she shares. Its owner writes to all, or to one user. */
function commentArguments(docs, world) {
  const { random, userIds } = world;
  const held = docs.filter((doc) => plans.holds(doc) && !isBuiltIn(doc));
  const plan = held.find(({ access }) => access?.shareId) ?? favourite(held, random);
  if (!plan) return undefined;
  const to = plan.access?.shareId ? null : random.pick([null, ...userIds]);
  const actionId = random.pick([undefined, ...actionsOf(plan.data)])?.id;
  return {
    args: { id: random.uuid(), planId: plan.id, actionId, to, text: world.word() },
    seen: [],
  };
}

function sharedArguments(command, doc, { random }) {
  const documentId = doc.id;
  if (command === restoreDocument) return { args: { documentId }, seen: [] };
  if (command === restorePart) {
    const partId = random.pick(doc.trash)?.part.id;
    return partId && { args: { documentId, partId }, seen: [] };
  }
  const conflict = random.pick(openConflicts(doc));
  if (!conflict) return undefined;
  const { partId, field, value } = conflict;
  const args = { documentId, partId, field, value };
  if (command === dismissConflict) return { args, seen: [value] };
  if (command !== restoreConflict) throw new Error(`The simulation cannot run ${command.route}`);
  const current = (partId ? locate(kindNamed(doc.kind).lists, doc.data, partId).part : doc.data)[
    field
  ];
  return { args: { ...args, was: { [field]: current } }, seen: [current] };
}

/** No user picks these: a merge comes from a Sync issue, a reopening from an Undo, and the last from a move. */
export const unchosen = [mergeDocument, reopenConflict, removeMoved];

function weightOf(command) {
  if (unchosen.includes(command)) return 0;
  if (command.kind === comments) return command.method === 'DELETE' ? 1.5 : 3;
  if (command.creates === 'document') return 0.4;
  if (command.method === 'DELETE') return 0.5;
  return isEdit(command) ? 3 : 1;
}

/**
 * The kinds of one story. Drawn from all of them at once, two devices would seldom touch the same
 * field. So each kind leads in turn, beside one that can be shared if it cannot.
 */
export function castOf(turn, random) {
  const lead = kinds[turn % kinds.length];
  const shareable = kinds.filter(({ sharedAs }) => sharedAs);
  const cast = [lead, random.pick(lead.sharedAs ? kinds : shareable)];
  // Comments need a plan, and plans bring them.
  const isAboutPlans = cast.includes(plans) || cast.includes(comments);
  return new Set(isAboutPlans ? [...cast, plans, comments] : cast);
}

/** A kind that can be shared has more to go wrong. */
export function weightsFor(cast) {
  return commands
    .filter(({ kind }) => !kind || cast.has(kind))
    .map((command) => [
      weightOf(command) * (!command.kind || command.kind.sharedAs ? 2 : 1),
      command,
    ]);
}

/**
 * Something that a user could do on this device now, drawn from the registry of kinds, with `seen`:
 * the values on her screen that she knowingly replaces or dismisses by it.
 */
export function randomCommand(device, world) {
  const { random } = world;
  const { userId } = device.account;
  // What someone else shares with her comes first, and so is her favourite.
  const place = (doc) => `${doc.access?.permission === 'update' ? 0 : 1}${doc.id}`;
  const all = [...device.state.documents.values()].sort((a, b) => place(a).localeCompare(place(b)));
  for (;;) {
    const command = random.weighted(world.weights);
    const { kind } = command;
    if (command === addComment) {
      const comment = commentArguments(all, world);
      if (comment) return { command, ...comment };
      continue;
    }
    if (command.creates === 'document')
      return { command, ...kindArguments(command, undefined, world) };
    const fitting = all.filter(
      (doc) =>
        (!kind || doc.kind === kind.name) &&
        (!command.addsToBuiltIn || isBuiltIn(doc)) &&
        (doc.deletedAt !== null) === (command === restoreDocument),
    );
    const isHers = kind?.singleton || command.addsToBuiltIn;
    const doc = favourite(fitting, random) ?? (isHers && defaultDocument(kind, userId, 0));
    const made = doc && (kind ? kindArguments : sharedArguments)(command, doc, world);
    if (made) return { command, documentId: doc.id, ...made };
  }
}

import { expect } from 'vitest';
import { parseCall, targetOf } from '#domain/documents/call.ts';
import { restorePart } from '#domain/documents/commands.ts';
import { descendantsOf, listOf } from '#domain/documents/parts.ts';
import { commands, kindNamed } from '#domain/documents/registry.ts';
import { storedDocuments } from '#tests/support/stored-documents.ts';

/** The ids in each list of two or more parts, with the list's name. */
function listsIn({ kind, data }) {
  const { lists } = kindNamed(kind);
  return [data, ...descendantsOf(lists, data)]
    .flatMap((holder) => lists.map((list) => [list, listOf(holder, list).map(({ id }) => id)]))
    .filter(([, ids]) => ids.length > 1);
}

function expectOrderKept(doc, orders) {
  for (const [, ids] of listsIn(doc)) {
    for (const order of orders) {
      const [now, then] = [
        ids.filter((id) => order.includes(id)),
        order.filter((id) => ids.includes(id)),
      ];
      if (now.join() !== then.join()) expect(now, 'a restored part is out of place').toEqual(then);
    }
  }
}

/** Whether a change asks for an order: a reorder, a move, a merge, or a whole list. */
function setsOrder({ command, input }) {
  if (command.path.startsWith('/plan/') && command.path.endsWith('/move')) return true;
  const fields = ['newOrder', 'data', ...(command.kind?.lists ?? [])];
  return !command.creates && fields.some((field) => field in input);
}

/** Checks on the server that two parts keep their order until someone asks for another. */
export class PartOrder {
  /** By document: its lists as they stood before each deletion. */
  #orders = new Map();

  constructor(private db) {}

  #documents() {
    return storedDocuments(this.db());
  }

  async before(changes) {
    if (!changes.some(({ method }) => method === 'DELETE')) return;
    for (const doc of await this.#documents()) {
      const orders = listsIn(doc).map(([, ids]) => ids);
      this.#orders.set(doc.id, [...(this.#orders.get(doc.id) ?? []), ...orders]);
    }
  }

  async after(changes, userId) {
    if (this.#orders.size === 0) return;
    const calls = changes.map((change) => parseCall(change));
    const reordered = calls.filter(setsOrder).map((call) => targetOf(call, userId));
    if (!reordered.length && !calls.some(({ command }) => command === restorePart)) return;
    for (const doc of await this.#documents()) {
      const text = JSON.stringify(doc);
      if (reordered.some((id) => text.includes(id))) this.#orders.delete(doc.id);
      expectOrderKept(doc, this.#orders.get(doc.id) ?? []);
    }
  }

  /** After a backup is restored, parts may arrive again in another order. */
  forget() {
    this.#orders.clear();
  }
}

/**
 * Deletes up to three neighbours and restores most of them, each in any order, and checks her screen.
 * `run` queues a command. Commands drawn one at a time would seldom do this.
 */
export function deleteAndRestore(device, random, run) {
  const choices = [...device.state.documents.values()]
    .filter((doc) => doc.deletedAt === null && doc.access?.permission !== 'read')
    .sort((a, b) => a.id.localeCompare(b.id))
    .flatMap((doc) =>
      listsIn(doc).flatMap(([list, ids]) => {
        const { param } = kindNamed(doc.kind).parts[list];
        const command = commands.find(
          (one) =>
            one.kind?.name === doc.kind && one.method === 'DELETE' && one.params[0] === param,
        );
        return command ? [{ documentId: doc.id, ids, command, param }] : [];
      }),
    );
  if (choices.length === 0) return;
  const { documentId, ids, command, param } = random.pick(choices);
  const some = ids.slice(random.below(ids.length - 1)).slice(0, 3);
  for (const id of random.shuffled(some)) run({ command, args: { [param]: id }, documentId });
  for (const partId of random.shuffled(some).filter(() => random.chance(0.8))) {
    run({ command: restorePart, args: { documentId, partId }, documentId });
  }
  expectOrderKept(device.doc(documentId), [ids]);
}

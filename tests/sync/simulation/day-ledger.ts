import { expect } from 'vitest';
import { parseCall } from '#domain/documents/call.ts';
import { descendantsOf } from '#domain/documents/parts.ts';
import { plans } from '#domain/plans/kind.ts';
import { setDay } from '#domain/plans/log/commands.ts';

const letters = { done: 'd', skipped: 's' };

/** Checks that a day holds what its user last sent for it, until a restore, a merge or a tick may have changed it. */
export class DayLedger {
  #days = new Map();

  applied(change, userId) {
    const { command, input } = parseCall(change);
    if (command === setDay)
      this.#days.set([input.actionId, userId, input.date].join(), input.state);
    else if (command.path.endsWith('/merge') || command.creates === 'reset') this.forget();
    else if ('complete' in input || 'completedOn' in input) this.forget(input.actionId ?? input.id);
  }

  forget(actionId = '') {
    for (const key of this.#days.keys()) if (key.startsWith(actionId)) this.#days.delete(key);
  }

  /** Returns how many days it checked. */
  expectAllKept(documents) {
    const actions = new Map(
      documents
        .filter(plans.holds)
        .flatMap((doc) =>
          [doc.data, ...doc.trash.map(({ part }) => part)]
            .flatMap((root) => [root, ...descendantsOf(plans.lists, root)])
            .map((part) => [part.id, { days: part.days, ownerId: doc.ownerId }]),
        ),
    );
    for (const [key, state] of this.#days) {
      const [actionId, userId, date] = key.split(',');
      const { days, ownerId } = actions.get(actionId);
      const letter =
        days?.[userId === ownerId ? 'owner' : userId]?.[date.slice(0, 7)]?.[date.slice(8) - 1];
      expect(letter?.replace(/[-o]/, '') || undefined, `the day ${key}`).toBe(letters[state]);
    }
    return this.#days.size;
  }
}

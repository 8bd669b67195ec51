import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { type Entry, isSame, slug, titleOf } from '#domain/admin/entry.ts';
import { catalogueKind, fieldsIn } from '#domain/admin/shape.ts';
import { idTaken } from '#domain/app-error.ts';
import { reorderInput } from '#domain/fields.ts';
import { DAY_MS, limits } from '#domain/limits.ts';
import { validate } from '#domain/validation.ts';
import { record } from '../../http/admin-log.ts';
import { refuseClashes, wasInput } from '../../http/clashes.ts';
import { type Route, route } from '../../http/route.ts';
import { readEntries } from '../catalogue/store.ts';
import {
  checkedItem,
  edit,
  itemKey,
  keepTerms,
  liveEntry,
  updateRow,
  withTermsDated,
} from './catalogue-edits.ts';

const kindKey = v.object({ kind: catalogueKind });

export const routes: Route[] = [
  route({
    route: 'GET /admin/catalogue',
    access: 'admin',
    summary: 'Every item in order, with those that are hidden or can still be restored',
    handle: ({ db, now }) => readEntries(db, now() - limits.trashDays * DAY_MS),
  }),
  route({
    route: 'POST /admin/catalogue/:kind',
    access: 'admin',
    summary:
      'Add an item at the end of its kind, or terms at the start. The body is its fields, and `id` and `hidden`',
    input: v.looseObject({ id: v.optional(slug), hidden: v.optional(v.boolean(), false) }),
    status: 201,
    handle: (call) =>
      edit(call, async (step): Promise<Entry & { id: string }> => {
        const { db, entries, now } = step;
        const { id = call.newId(), hidden } = call.input;
        const key = { ...validate(kindKey, call.params), id };
        if (entries.some(({ item }) => isSame(item, key))) throw idTaken(id);
        const item = await checkedItem(step, key, call.input);
        const { first, last } = await db
          .selectFrom('catalogueItems')
          .select(({ fn }) => [fn.min('position').as('first'), fn.max('position').as('last')])
          .where('kind', '=', key.kind)
          .executeTakeFirstOrThrow();
        const columns = {
          // Customers are shown the first terms.
          position: key.kind === 'terms' ? Number(first) - 1 : Number(last) + 1,
          data: JSON.stringify(item),
          editedAt: now(),
          hiddenAt: hidden ? now() : null,
          deletedAt: null,
        };
        // A deleted item gives its slug up to the new one.
        await db
          .insertInto('catalogueItems')
          .values({ ...key, ...columns })
          .onConflict((conflict) => conflict.columns(['kind', 'id']).doUpdateSet(columns))
          .execute();
        await record(step, 'item.add', { kind: key.kind, title: titleOf(item) });
        return { id, item, hidden, deleted: false };
      }),
  }),
  route({
    route: 'PUT /admin/catalogue/:kind/:id',
    access: 'admin',
    summary:
      'Change the fields that the body names. With `was`, 409 if another Admin has changed one',
    input: v.looseObject({ was: wasInput }),
    handle: (call) =>
      edit(call, async (step): Promise<Entry> => {
        const key = validate(itemKey, call.params);
        const entry = liveEntry(step.entries, key);
        const before = fieldsIn(entry.item);
        const checked = await checkedItem(step, key, { ...before, ...call.input });
        refuseClashes(call.input.was, before, checked);
        const item = withTermsDated(entry.item, checked, call.now());
        const fields = Object.entries(item).flatMap(([name, value]) =>
          isDeepStrictEqual(value, before[name]) ? [] : [name],
        );
        // A starter item that is saved unchanged stays one, which upgrades refresh.
        if (!fields.length) return entry;
        await updateRow(step.db, key, { data: JSON.stringify(item), editedAt: call.now() });
        await record(step, 'item.change', { kind: key.kind, title: titleOf(item), fields });
        return { ...entry, item };
      }),
  }),
  route({
    route: 'PUT /admin/catalogue/:kind/:id/hidden',
    access: 'admin',
    summary: 'Hide an item from customers, with all that is in it, or show it again',
    input: v.object({ hidden: v.boolean() }),
    handle: (call) =>
      edit(call, async (step): Promise<Entry> => {
        const { hidden } = call.input;
        const entry = liveEntry(step.entries, validate(itemKey, call.params));
        const { item } = entry;
        if (hidden) keepTerms(step.entries, item);
        await updateRow(step.db, item, { hiddenAt: hidden ? call.now() : null });
        await record(step, hidden ? 'item.hide' : 'item.show', {
          kind: item.kind,
          title: titleOf(item),
        });
        return { ...entry, hidden };
      }),
  }),
  route({
    route: 'PUT /admin/catalogue/:kind',
    access: 'admin',
    summary: 'Reorder a kind. Unknown ids are ignored, and items that are not named follow',
    input: reorderInput,
    handle: (call) =>
      edit(call, async (step) => {
        const { kind } = validate(kindKey, call.params);
        const ids = step.entries.flatMap(({ item }) => (item.kind === kind ? [item.id] : []));
        const order = [
          ...new Set([...call.input.newOrder.filter((id) => ids.includes(id)), ...ids]),
        ];
        for (const [position, id] of order.entries()) {
          await updateRow(step.db, { kind, id }, { position });
        }
        await record(step, 'item.reorder', { kind });
        return { success: true, affected: order.length };
      }),
  }),
];

import { msg } from '@lingui/core/macro';
import {
  dependantsOf,
  type Entry,
  isSame,
  referencesIn,
  titleOf,
  withReferencesMoved,
} from '#domain/admin/entry.ts';
import { notFound, AppError } from '#domain/app-error.ts';
import { DAY_MS, limits } from '#domain/limits.ts';
import { validate } from '#domain/validation.ts';
import { record } from '../../http/admin-log.ts';
import { type Route, route } from '../../http/route.ts';
import { readEntries } from '../catalogue/store.ts';
import { edit, itemKey, keepTerms, liveEntry, updateRow } from './catalogue-edits.ts';

export const routes: Route[] = [
  route({
    route: 'DELETE /admin/catalogue/:kind/:id',
    access: 'admin',
    summary: 'Delete an item. If others are in it, ?moveTo= names where they go; without it, 409',
    handle: (call) =>
      edit(call, async (step) => {
        const { db, entries, now } = step;
        const { item } = liveEntry(entries, validate(itemKey, call.params));
        const { kind } = item;
        keepTerms(entries, item);
        const dependants = dependantsOf(entries, item).map((each) => each.item);
        const moveTo = call.c.req.query('moveTo') ?? item.id;
        const canMove =
          moveTo !== item.id && entries.some((each) => isSame(each.item, { kind, id: moveTo }));
        if (dependants.length && !canMove) {
          const names = dependants.map((each) => titleOf(each)[call.locale]).join(' · ');
          const text = msg`These are in it: ${names}. Move or delete them first, or hide it instead.`;
          const body = { dependants: dependants.map(({ kind, id }) => ({ kind, id })) };
          throw new AppError(409, 'inUse', text, { body });
        }
        for (const each of dependants) {
          const data = JSON.stringify(withReferencesMoved(each, item, moveTo));
          await updateRow(db, each, { data, editedAt: now() });
        }
        await updateRow(db, item, { deletedAt: now() });
        await record(step, 'item.delete', { kind, title: titleOf(item) });
        return { success: true, affected: 1 };
      }),
  }),
  route({
    route: 'PUT /admin/catalogue/:kind/:id/restore',
    access: 'admin',
    summary: 'Bring back an item that was deleted in the last 30 days',
    handle: (call) =>
      edit(call, async (step): Promise<Entry> => {
        const key = validate(itemKey, call.params);
        const entries = await readEntries(step.db, call.now() - limits.trashDays * DAY_MS);
        const entry = entries.find(({ item }) => isSame(item, key));
        if (!entry) throw notFound();
        const homes = referencesIn(entry.item);
        const gone = entries.find(
          ({ item, deleted }) => deleted && homes.some((to) => isSame(to, item)),
        );
        if (gone) {
          const name = titleOf(gone.item)[call.locale];
          throw new AppError(409, 'homeDeleted', msg`It belongs to “${name}”. Restore that first.`);
        }
        await updateRow(step.db, key, { deletedAt: null });
        await record(step, 'item.restore', { kind: key.kind, title: titleOf(entry.item) });
        return { ...entry, deleted: false };
      }),
  }),
];

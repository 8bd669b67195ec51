import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import type { Holder } from '../../documents/envelope.ts';
import { id, requiredText, was } from '../../fields.ts';
import { asItems, asNames } from '../../short-lists.ts';
import { checkPicks } from './guards.ts';
import { visions } from './kind.ts';
import { visionContent, visionFields, wishContent, wishList } from './vision.ts';
import { setWishes } from './wish-edits.ts';

/** `GET` gives an empty list where nothing is picked. */
function withPicks(body: Holder): Holder {
  const picks = (list: unknown): unknown =>
    Array.isArray(list) && list.length === 0 ? null : asNames(list);
  return { ...body, top20: picks(body.top20), top10: picks(body.top10) };
}

export const createVision = visions.command({
  route: 'POST /wish',
  input: v.object({ id, ...visionContent.entries }),
  needs: 'owner',
  creates: 'document',
  expand: (body) => ({ ...withPicks(body), wishes: asItems(body.wishes) }),
  describe: (_, { name }) => msg`Created wish list “${name}”`,
  apply: (vision, { id: _, ...content }) => Object.assign(vision.data, content),
});

export const editVision = visions.command({
  route: 'PUT /wish/:wishId',
  // Only REST callers send the whole list of wishes. The app adds, changes and deletes one by one.
  input: v.partial(v.object({ ...visionFields, wishes: v.nullable(wishList), was })),
  needs: 'update',
  expand: withPicks,
  guard: (picks, { own }) => own && checkPicks(picks, own),
  describe: ({ title }, { top20, top10 }) =>
    (top20 ?? top10) ? msg`Chose the top wishes of “${title}”` : msg`Edited wish list “${title}”`,
  apply: (vision, { name, wishes, top20, top10, was }) => {
    if (wishes) setWishes(vision, wishes);
    // A REST caller may pick a wish by its id.
    const words = (pick: string): string =>
      vision.data.wishes.find((wish) => wish.id === pick)?.name ?? pick;
    const picks = { top20: top20 && top20.map(words), top10: top10 && top10.map(words) };
    vision.edit(vision.data, { name, ...picks }, was);
  },
});

export const deleteVision = visions.command({
  route: 'DELETE /wish/:wishId',
  input: v.object({}),
  needs: 'owner',
  describe: ({ title }) => msg`Deleted wish list “${title}”`,
  apply: (vision) => vision.trashDocument(),
});

export const addWish = visions.command({
  route: 'POST /wish/:wishId/item',
  input: wishContent,
  needs: 'update',
  creates: 'part',
  describe: ({ title }, { name }) => msg`Added wish “${name}” to “${title}”`,
  apply: (vision, { id, name }) => vision.data.wishes.push({ id, name }),
});

export const renameWish = visions.command({
  route: 'PUT /wish/item/:itemId',
  input: v.object({ name: requiredText(), was }),
  needs: 'update',
  describe: ({ title, part }, { name }) => msg`Changed wish “${part}” to “${name}” in “${title}”`,
  apply: (vision, { itemId, name, was }) =>
    vision.edit(vision.part('wishes', itemId), { name }, was),
});

export const deleteWish = visions.command({
  route: 'DELETE /wish/item/:itemId',
  input: v.object({}),
  needs: 'update',
  describe: ({ title, part }) => msg`Deleted wish “${part}” from “${title}”`,
  apply: (vision, { itemId }) => vision.trash('wishes', itemId),
});

import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import type { Holder } from '../../documents/envelope.ts';
import { id, requiredText, was } from '../../fields.ts';
import { asNames } from '../../short-lists.ts';
import { tenValues } from '../values/matrix.ts';
import { checkAspectIsNew } from './guards.ts';
import { purposes } from './kind.ts';
import {
  aspectContent,
  LAST_STEP,
  purposeContent,
  purposeFields,
  targetContent,
} from './purpose.ts';

const rename = v.object({ name: requiredText(), was });
const nothing = v.object({});

const statuses = new Map<unknown, Holder>([
  ['archived', { archived: true }],
  ['completed', { archived: false, step: LAST_STEP }],
  ['in-completed', { archived: false }],
]);

/** A status is not stored: it follows from the step, the message and the archive. */
const withStatus = (body: Holder): Holder => ({ ...body, ...statuses.get(body.status) });
const status = v.optional(v.picklist(['completed', 'in-completed', 'archived']));

export const createPurpose = purposes.command({
  route: 'POST /message',
  input: v.object({ id, ...purposeContent.entries }),
  needs: 'owner',
  creates: 'document',
  describe: (_, { name }) => msg`Created purpose “${name}”`,
  apply: (purpose, { id: _, ...content }) => Object.assign(purpose.data, content),
});

export const editPurpose = purposes.command({
  route: 'PUT /message/:messageId',
  input: v.partial(v.object({ ...purposeFields, status, was })),
  needs: 'update',
  expand: withStatus,
  describe: ({ title }, { archived }) =>
    archived ? msg`Archived purpose “${title}”` : msg`Edited purpose “${title}”`,
  apply: (purpose, { name, content, archived, step, was }) => {
    purpose.edit(purpose.data, { name, content, archived }, was);
    // The step is not typed text, so it makes no conflict.
    purpose.edit(purpose.data, { step });
  },
});

export const chooseValues = purposes.command({
  route: 'PUT /message/:messageId/values',
  input: v.object({ selectedValues: tenValues, unranked: v.optional(v.boolean(), false), was }),
  needs: 'update',
  expand: (body) => ({ ...body, selectedValues: asNames(body.selectedValues) }),
  describe: ({ title }) => msg`Chose the values of “${title}”`,
  apply: (purpose, { selectedValues, unranked, was }) =>
    purpose.edit(purpose.data, { selectedValues, unranked }, was),
});

export const resetPurpose = purposes.command({
  route: 'POST /message/:messageId/reset',
  // The id names what is cleared, in the trash.
  input: v.object({ id }),
  needs: 'update',
  creates: 'reset',
  describe: ({ title }) => msg`Started “${title}” again`,
  apply: (purpose, { id }) =>
    purpose.reset(id, (clear) => {
      clear(purpose.data, { step: 0, content: null, selectedValues: null });
      if (purpose.data.unranked) clear(purpose.data, { unranked: false });
      for (const { targets } of purpose.data.aspects) {
        for (const target of targets) clear(target, { selected: false });
      }
    }),
});

export const deletePurpose = purposes.command({
  route: 'DELETE /message/:messageId',
  input: nothing,
  needs: 'owner',
  describe: ({ title }) => msg`Deleted purpose “${title}”`,
  apply: (purpose) => purpose.trashDocument(),
});

export const addAspect = purposes.command({
  route: 'PUT /message/:messageId/aspect',
  input: aspectContent,
  needs: 'update',
  creates: 'part',
  guard: ({ id, name }, { own }) => checkAspectIsNew(own, id, name),
  describe: ({ title }, { name }) => msg`Added aspect “${name}” to “${title}”`,
  apply: (purpose, { messageId: _, ...aspect }) => purpose.data.aspects.push(aspect),
});

export const renameAspect = purposes.command({
  route: 'PUT /message/aspect/:aspectId',
  input: rename,
  needs: 'update',
  guard: ({ aspectId, name }, { own }) => checkAspectIsNew(own, aspectId, name),
  describe: ({ title, part }, { name }) => msg`Renamed aspect “${part}” to “${name}” in “${title}”`,
  apply: (purpose, { aspectId, name, was }) =>
    purpose.edit(purpose.part('aspects', aspectId), { name }, was),
});

export const selectAspect = purposes.command({
  route: 'PUT /message/aspect/:aspectId/select',
  input: nothing,
  needs: 'update',
  describe: ({ title, part }) => msg`Chose aspect “${part}” in “${title}”`,
  apply: (purpose, { aspectId }) =>
    purpose.edit(purpose.part('aspects', aspectId), { selected: true }),
});

export const deselectAspect = purposes.command({
  route: 'PUT /message/aspect/:aspectId/deselect',
  input: nothing,
  needs: 'update',
  describe: ({ title, part }) => msg`Set aside aspect “${part}” in “${title}”`,
  apply: (purpose, { aspectId }) =>
    purpose.edit(purpose.part('aspects', aspectId), { selected: false }),
});

export const deleteAspect = purposes.command({
  route: 'DELETE /message/aspect/:aspectId',
  input: nothing,
  needs: 'update',
  describe: ({ title, part }) => msg`Deleted aspect “${part}” from “${title}”`,
  apply: (purpose, { aspectId }) => purpose.trash('aspects', aspectId),
});

export const addTarget = purposes.command({
  route: 'PUT /message/aspect/:aspectId/target',
  input: v.object({
    ...targetContent.entries,
    /** Its place, from 0. The end, if there is none. */
    order: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  }),
  needs: 'update',
  creates: 'part',
  describe: ({ title }, { name }) => msg`Added target “${name}” to “${title}”`,
  apply: (purpose, { aspectId, order, ...target }) => {
    const { targets } = purpose.part('aspects', aspectId);
    targets.splice(order ?? targets.length, 0, target);
  },
});

export const renameTarget = purposes.command({
  route: 'PUT /message/aspect/target/:targetId',
  input: rename,
  needs: 'update',
  describe: ({ title, part }, { name }) => msg`Changed target “${part}” to “${name}” in “${title}”`,
  apply: (purpose, { targetId, name, was }) =>
    purpose.edit(purpose.part('targets', targetId), { name }, was),
});

export const toggleTarget = purposes.command({
  route: 'POST /message/aspect/target/:targetId/selection/toggle',
  // The app always says which state it wants: sync rule 7.
  input: v.object({ selected: v.optional(v.boolean()) }),
  needs: 'update',
  describe: ({ title, part }) => msg`Changed the choice of target “${part}” in “${title}”`,
  apply: (purpose, { targetId, selected }) => {
    const target = purpose.part('targets', targetId);
    purpose.edit(target, { selected: selected ?? !target.selected });
  },
});

export const deleteTarget = purposes.command({
  route: 'DELETE /message/aspect/target/:targetId',
  input: nothing,
  needs: 'update',
  describe: ({ title, part }) => msg`Deleted target “${part}” from “${title}”`,
  apply: (purpose, { targetId }) => purpose.trash('targets', targetId),
});

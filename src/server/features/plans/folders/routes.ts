import { type Call, toCall } from '#domain/documents/call.ts';
import type { Command } from '#domain/documents/command.ts';
import { limits } from '#domain/limits.ts';
import {
  createFolder,
  moveToFolder,
  removeFromFolder,
  renameFolder,
} from '#domain/plans/folders/commands.ts';
import { placementsOf } from '#domain/plans/folders/folder.ts';
import { plans } from '#domain/plans/kind.ts';
import { readDocument } from '../../../documents/access.ts';
import { answerCall } from '../../../documents/rest-write.ts';
import { listDocuments } from '../../../documents/store.ts';
import { viewContextOf } from '../../../documents/view-context.ts';
import { readJson } from '../../../http/body.ts';
import { type Route, route } from '../../../http/route.ts';
import { sharedEntries } from '../../sharing/entries.ts';
import { type Context, planIdOf, readFolders, requireFolder } from './filing.ts';

/** Each folder with the plans in it that the caller can read now. */
async function listFolders(context: Context) {
  const data = await readFolders(context);
  const placements = placementsOf(data);
  const own = await listDocuments(context.db, context.caller.user.id, plans.name);
  const shared = await sharedEntries(context, plans);
  const viewContext = await viewContextOf(context, plans);
  return data.folders.map(({ id, name }) => {
    const isInside = (planId: string): boolean => placements.get(planId)?.folderId === id;
    return {
      id,
      name,
      plans: own.flatMap((doc) =>
        plans.holds(doc) && isInside(doc.id) ? plans.view(doc, viewContext) : [],
      ),
      sharedPlans: shared.filter(({ entityId }) => isInside(entityId)),
    };
  });
}

/** Runs a folder's command, and answers with that folder as the list gives it. */
async function answerFolder(context: Context, command: Command, call: Call) {
  const answer = await answerCall(context, call, { command });
  if (answer instanceof Response) return answer;
  return (
    (await listFolders(context)).find(({ id }) => id === answer.id) ?? { id: String(answer.id) }
  );
}

// The writes serve the commands of the same routes. The app queues those commands itself.
export const routes: Route[] = [
  route({
    route: 'GET /entity-groups/all',
    access: 'subscriber',
    summary: 'The caller’s folders, each with its own and shared plans',
    handle: listFolders,
  }),
  route({
    route: 'POST /entity-groups/create',
    access: 'subscriber',
    summary: 'Make a folder',
    documentedInput: createFolder.input,
    status: 201,
    handle: async (context) => {
      const { method, path } = createFolder;
      return answerFolder(context, createFolder, {
        method,
        path,
        body: await readJson(context.c, limits.documentBodyBytes),
      });
    },
  }),
  route({
    route: 'PUT /entity-groups/:groupId',
    access: 'subscriber',
    summary: 'Rename a folder',
    input: renameFolder.input,
    handle: async (context) => {
      const { params, input } = context;
      await requireFolder(context, params.groupId);
      return answerFolder(context, renameFolder, toCall(renameFolder, { ...input, ...params }));
    },
  }),
  route({
    route: 'PUT /entity-groups/:groupId/move',
    access: 'subscriber',
    summary: 'Put a plan in a folder. `entityId` is the plan’s id, or its share’s',
    input: moveToFolder.input,
    handle: async (context) => {
      const { db, caller, params, input } = context;
      await requireFolder(context, params.groupId);
      const entityId = await planIdOf(context, String(input.entityId));
      await readDocument(db, caller.user.id, plans, entityId);
      const call = toCall(moveToFolder, { ...input, ...params, entityId });
      return answerFolder(context, moveToFolder, call);
    },
  }),
  route({
    route: 'PUT /entity-groups/:planId/remove-entity',
    access: 'subscriber',
    summary: 'Take a plan out of its folder. A shared plan may be named by its share’s id',
    input: removeFromFolder.input,
    handle: async (context) => {
      const planId = await planIdOf(context, context.params.planId);
      const answer = await answerCall(
        context,
        toCall(removeFromFolder, { ...context.input, planId }),
      );
      return answer instanceof Response
        ? answer
        : { id: planId, groupId: null, groupJoinedAt: null };
    },
  }),
];

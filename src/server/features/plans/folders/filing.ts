import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { asAppError, AppError } from '#domain/app-error.ts';
import { type Call, toCall } from '#domain/documents/call.ts';
import type { Holder } from '#domain/documents/envelope.ts';
import { id } from '#domain/fields.ts';
import { moveToFolder } from '#domain/plans/folders/commands.ts';
import { type Folders, groupFields } from '#domain/plans/folders/folder.ts';
import { folders } from '#domain/plans/folders/kind.ts';
import { applyChanges } from '../../../documents/apply-changes.ts';
import { answerCall } from '../../../documents/rest-write.ts';
import { listDocuments } from '../../../documents/store.ts';
import type { RouteContext } from '../../../http/route.ts';
import { documentOfShare } from '../../sharing/lookup.ts';

export type Context = RouteContext<string, 'subscriber', unknown>;

/** A form that has no folder chosen may send an empty one. */
export const folderChoice = v.object({ groupId: v.nullish(v.union([id, v.literal('')])) });

export async function readFolders({ db, caller }: Context): Promise<Folders> {
  const docs = await listDocuments(db, caller.user.id, folders.name);
  return docs.find((doc) => folders.holds(doc))?.data ?? { folders: [] };
}

export async function requireFolder(context: Context, groupId: string): Promise<void> {
  if ((await readFolders(context)).folders.some(({ id }) => id === groupId)) return;
  throw new AppError(404, 'noSuchFolder', msg`This folder does not exist.`);
}

/** A shared plan may be named by its share. */
export async function planIdOf({ db, caller }: Context, id: string): Promise<string> {
  const doc = await documentOfShare(db, caller.user.id, id).catch(asAppError);
  return doc instanceof AppError ? id : doc.id;
}

/** Answers a call that makes a plan, and files the plan if a folder is named. */
export async function answerNewPlan(
  context: Context,
  call: Call,
  { groupId, identity }: v.InferOutput<typeof folderChoice> & { identity?: unknown },
): Promise<Holder | Response> {
  if (groupId) await requireFolder(context, groupId);
  const plan = await answerCall(context, call, { identity });
  if (!groupId || plan instanceof Response) return plan;
  const entityId = String(plan.id);
  // With a key of its own, so that a repeat finishes the filing but never redoes it.
  await applyChanges(context, [
    { ...toCall(moveToFolder, { groupId, entityId }), key: `file ${entityId}` },
  ]);
  return { ...plan, ...groupFields(await readFolders(context), entityId) };
}

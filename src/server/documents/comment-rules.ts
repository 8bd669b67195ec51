import { msg } from '@lingui/core/macro';
import { AppError, forbidden, notFound } from '#domain/app-error.ts';
import { deleteComment } from '#domain/clients/comments/commands.ts';
import type { Comment } from '#domain/clients/comments/comment.ts';
import type { Command } from '#domain/documents/command.ts';
import type { Doc } from '#domain/documents/envelope.ts';
import { isBuiltIn } from '#domain/documents/kind.ts';
import { limits } from '#domain/limits.ts';
import { plans } from '#domain/plans/kind.ts';
import { actionsOf } from '#domain/plans/plan.ts';
import type { Db } from '../db/schema.ts';
import { permissionOf, readDocument } from './access.ts';

type PlanHead = Pick<Doc, 'id' | 'kind' | 'ownerId' | 'deletedAt'>;

export interface CommentChange {
  command: Command;
  /** The comment with the change. */
  doc: Doc<Comment>;
  userId: string;
  /** Its plan, if this transaction has made or changed that. */
  openPlan: PlanHead | undefined;
  /** Set for a plain REST call. */
  guarded: boolean;
}

async function readHead(tx: Db, id: string): Promise<PlanHead | undefined> {
  if (id.includes('\0')) return undefined;
  const heads = tx.selectFrom('documents').select(['id', 'kind', 'ownerId', 'deletedAt']);
  return heads.where('id', '=', id).executeTakeFirst();
}

/** A queued comment is spared this, since its action or its recipient may have gone while it waited. */
async function checkNames(tx: Db, { doc: { data }, userId }: CommentChange): Promise<void> {
  const plan = await readDocument(tx, userId, plans, data.planId);
  if (data.actionId && !actionsOf(plan.data).some(({ id }) => id === data.actionId))
    throw new AppError(404, 'noSuchAction', msg`This item does not exist.`);
  if (data.to && !(await permissionOf(tx, data.to, plan)))
    throw new AppError(404, 'noSuchRecipient', msg`This item does not exist.`);
}

/** Only someone who can read its plan writes a comment. Its author or the plan's owner deletes it. */
export async function checkComment(tx: Db, change: CommentChange): Promise<void> {
  const { command, doc, userId } = change;
  if (command === deleteComment && doc.ownerId === userId) return;
  const plan = change.openPlan ?? (await readHead(tx, doc.data.planId));
  const isThere = plan?.kind === plans.name && plan.deletedAt === null && !isBuiltIn(plan);
  const permission = isThere && (await permissionOf(tx, userId, plan));
  if (!permission) throw notFound();
  const isToOwner = doc.data.to === null || doc.data.to === plan.ownerId;
  if (permission !== 'owner' && (doc.ownerId !== userId || !isToOwner)) throw forbidden();
  if (change.guarded && command.creates) await checkNames(tx, change);
}

export function tooManyComments(): AppError {
  const limit = limits.comments;
  return new AppError(
    422,
    'tooManyComments',
    msg`The most comments an account can hold is ${limit}.`,
  );
}

import { msg } from '@lingui/core/macro';
import { forbidden, AppError } from '#domain/app-error.ts';
import { utcDate } from '#domain/calendar-date.ts';
import { parseCall } from '#domain/documents/call.ts';
import { duplicateCall } from '#domain/documents/duplicate.ts';
import { kindNamed } from '#domain/documents/registry.ts';
import { termsOf } from '#domain/sharing/terms.ts';
import { authorOf } from '../../auth/caller.ts';
import type { Db } from '../../db/schema.ts';
import { lockUsers } from '../../db/user-lock.ts';
import { readAnyDocument } from '../../documents/access.ts';
import type { WriteContext } from '../../documents/group-commit.ts';
import { OpenDocuments } from '../../documents/open-documents.ts';
import { writeDocuments } from '../../documents/save.ts';
import type { Services } from '../../services.ts';
import { noLongerOffered } from './change.ts';
import { type Entity, type Head, lockGiven, withEntityToGive } from './locks.ts';
import { type Giving, sortRecipients } from './recipients.ts';
import type { CopyRow } from './tables.ts';

export interface Answered {
  row: CopyRow;
  head: Head;
}

function waitingCopies(tx: Db, documentId: string) {
  return tx
    .selectFrom('copies')
    .where('copies.documentId', '=', documentId)
    .where('approval', '=', 'NEEDS_APPROVAL');
}

/**
 * Offers each address the document as it is now. Someone with a copy still waiting gets no second.
 * The offer takes the place of one that was declined, and those that were accepted stay listed.
 */
export function sendCopies(
  { db, now, newId }: Services,
  ownerId: string,
  sending: Entity & { accessorEmails: string[] },
): Promise<Giving> {
  if (!termsOf(sending.entityName).copies) {
    throw new AppError(422, 'noCopies', msg`This kind of item cannot be sent as a copy.`);
  }
  return withEntityToGive(db, ownerId, sending, async (tx, head) => {
    const { id: documentId, version } = head;
    const giving = await sortRecipients(tx, head, sending.accessorEmails, (userIds) =>
      waitingCopies(tx, documentId).select('userId').where('userId', 'in', userIds).execute(),
    );
    if (giving.userIds.length === 0) return giving;

    const doc = await readAnyDocument(tx, ownerId, documentId);
    const data = kindNamed(head.kind)?.afresh?.(doc.data, utcDate(now())) ?? doc.data;
    await tx
      .insertInto('copyContents')
      .values({ documentId, version, data: JSON.stringify(data) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await tx
      .deleteFrom('copies')
      .where('documentId', '=', documentId)
      .where('userId', 'in', giving.userIds)
      .where('approval', '=', 'REJECTED')
      .execute();
    const title = kindNamed(head.kind)?.title(data) ?? '';
    const sent = { documentId, version, title, seen: 0, createdAt: now() };
    await tx
      .insertInto('copies')
      .values(
        giving.userIds.map((userId) => ({
          id: newId(),
          userId,
          approval: 'NEEDS_APPROVAL',
          ...sent,
        })),
      )
      .execute();
    return giving;
  });
}

function lockCopy(tx: Db, userId: string, id: string): Promise<Answered> {
  const read = tx.selectFrom('copies').selectAll().where('id', '=', id);
  return lockGiven(tx, userId, () => read.executeTakeFirst());
}

async function close(
  tx: Db,
  { row, head }: Answered,
  changes: Partial<CopyRow>,
): Promise<Answered> {
  await tx.updateTable('copies').set(changes).where('id', '=', row.id).execute();
  await tx
    .deleteFrom('copyContents')
    .where('documentId', '=', head.id)
    .where('version', 'not in', waitingCopies(tx, head.id).select('copies.version'))
    .execute();
  return { row: { ...row, ...changes }, head };
}

/** The new document and the answer commit together, so a repeat finds the first one's document. */
export function acceptCopy(context: WriteContext, id: string): Promise<Answered> {
  const { cache, caller, now, newId } = context;
  const userId = caller.user.id;
  return writeDocuments(context, async (tx, save) => {
    await lockUsers(tx, [userId], 'wait');
    const copy = await lockCopy(tx, userId, id);
    const { row, head } = copy;
    if (row.userId !== userId) throw forbidden();
    if (row.approval === 'APPROVED') return copy;
    if (row.approval === 'REJECTED' || head.deletedAt !== null) throw noLongerOffered();

    const { data } = await tx
      .selectFrom('copyContents')
      .select('data')
      .where('documentId', '=', head.id)
      .where('version', '=', row.version)
      .executeTakeFirstOrThrow();
    const sent = { kind: head.kind, data: JSON.parse(data) };
    const create = parseCall(duplicateCall(sent, newId, utcDate(now())));
    const acceptedAs = String(create.input.id);
    const open = new OpenDocuments(tx, cache, new Map());
    await open.apply(acceptedAs, create, { ...authorOf(caller), now: now() });
    await save(open.edits());
    return close(tx, copy, { approval: 'APPROVED', acceptedAs });
  });
}

/** Either side may, until it is accepted: the recipient declines, the sender withdraws. */
export function rejectCopy(db: Db, userId: string, id: string): Promise<Answered> {
  return db.transaction().execute(async (tx) => {
    const copy = await lockCopy(tx, userId, id);
    if (copy.row.approval === 'APPROVED') {
      throw new AppError(409, 'alreadyAccepted', msg`This copy was already accepted.`);
    }
    return close(tx, copy, { approval: 'REJECTED' });
  });
}

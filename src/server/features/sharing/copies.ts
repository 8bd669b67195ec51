import { msg } from '@lingui/core/macro';
import { forbidden, AppError } from '#domain/app-error.ts';
import { type CalendarDate, utcDate } from '#domain/calendar-date.ts';
import { startingOn } from '#domain/clients/programme.ts';
import { parseCall } from '#domain/documents/call.ts';
import { duplicateCall } from '#domain/documents/duplicate.ts';
import { kindNamed } from '#domain/documents/registry.ts';
import type { BulkResult } from '#domain/sharing/share.ts';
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
import { dropUnusedContents, waitingCopies } from './copy-contents.ts';
import { addInvitations, sortStrangers } from './invitations.ts';
import { type Entity, type Head, lockGiven, withEntityToGive } from './locks.ts';
import { type Giving, sortRecipients } from './recipients.ts';
import type { CopyRow } from './tables.ts';

export interface Answered {
  row: CopyRow;
  head: Head;
}

export interface Sending extends Entity {
  accessorEmails: string[];
  follow?: boolean;
  startOn?: CalendarDate | null;
  invite?: boolean;
}

/** Keeps a locked document as it is now, for as long as an offer of it waits. */
async function keepContent(tx: Db, head: Head, today: CalendarDate): Promise<string> {
  const { id: documentId, version } = head;
  const kind = kindNamed(head.kind);
  const doc = await readAnyDocument(tx, head.ownerId, documentId);
  const data = kind?.afresh?.(doc.data, today) ?? doc.data;
  await tx
    .insertInto('copyContents')
    .values({ documentId, version, data: JSON.stringify(data) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return kind?.title(data) ?? '';
}

function withInvited(result: BulkResult, fresh: string[], waiting: string[]): BulkResult {
  const reached = new Set([...fresh, ...waiting]);
  return {
    ...result,
    alreadySharedAccessorEmails: [...result.alreadySharedAccessorEmails, ...waiting],
    invalidAccessorEmails: result.invalidAccessorEmails.filter((email) => !reached.has(email)),
    invitedEmails: fresh,
  };
}

/**
 * Offers each address the document as it is now. Someone with a copy still waiting gets no second.
 * The offer takes the place of one that was declined, and those that were accepted stay listed.
 */
export function sendCopies(
  { db, now, newId }: Services,
  ownerId: string,
  sending: Sending,
): Promise<Giving> {
  if (!termsOf(sending.entityName).copies) {
    throw new AppError(422, 'noCopies', msg`This kind of item cannot be sent as a copy.`);
  }
  const { accessorEmails, follow = false, startOn = null, invite } = sending;
  return withEntityToGive(db, ownerId, sending, async (tx, head) => {
    const { id: documentId, version } = head;
    const having = (userIds: string[]): Promise<{ userId: string }[]> =>
      waitingCopies(tx, documentId).select('userId').where('userId', 'in', userIds).execute();
    const { result, userIds } = await sortRecipients(tx, head, accessorEmails, having, invite);
    const { fresh, waiting } = await sortStrangers(tx, documentId, invite ? accessorEmails : []);
    const giving = { result: invite ? withInvited(result, fresh, waiting) : result, userIds };
    if (userIds.length + fresh.length === 0) return giving;

    const title = await keepContent(tx, head, utcDate(now()));
    const offer = { documentId, version, title, follow: Number(follow), startOn, createdAt: now() };
    await addInvitations(tx, offer, fresh, newId);
    if (userIds.length === 0) return giving;
    await tx
      .deleteFrom('copies')
      .where('documentId', '=', documentId)
      .where('userId', 'in', userIds)
      .where('approval', '=', 'REJECTED')
      .execute();
    const unanswered = { ...offer, approval: 'NEEDS_APPROVAL', seen: 0 } as const;
    await tx
      .insertInto('copies')
      .values(userIds.map((userId) => ({ id: newId(), userId, ...unanswered })))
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
  await dropUnusedContents(tx, head.id);
  return { row: { ...row, ...changes }, head };
}

export interface Acceptance {
  /** Whether she lets a sender who asked follow it. */
  follow?: boolean;
  /** Her date, from which its habits count. */
  today?: CalendarDate;
}

/** The new document, the answer and the sender's share commit together, so a repeat changes nothing. */
export function acceptCopy(
  context: WriteContext,
  id: string,
  acceptance: Acceptance,
): Promise<Answered> {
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
    const content = JSON.parse(data);
    const sent = {
      kind: head.kind,
      data: row.startOn ? startingOn(content, row.startOn) : content,
    };
    const create = parseCall(duplicateCall(sent, newId, acceptance.today ?? utcDate(now())));
    const acceptedAs = String(create.input.id);
    const open = new OpenDocuments(tx, cache, new Map());
    await open.apply(acceptedAs, create, { ...authorOf(caller), now: now() });
    await save(open.edits());
    const follow = acceptance.follow ? row.follow : 0;
    if (follow) {
      const share = { id: newId(), documentId: acceptedAs, userId: head.ownerId, createdAt: now() };
      await tx
        .insertInto('shares')
        .values({ ...share, permission: 'read', approval: 'NO_NEED', seen: 1, followed: 1 })
        .execute();
    }
    return close(tx, copy, { approval: 'APPROVED', acceptedAs, follow });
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

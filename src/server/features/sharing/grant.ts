import { type OnConflictBuilder, type RawBuilder, sql } from 'kysely';
import type { SharePermission, ToAllResult } from '#domain/sharing/share.ts';
import { termsOf } from '#domain/sharing/terms.ts';
import { enabledUsers } from '../../auth/users.ts';
import type { Db, Tables } from '../../db/schema.ts';
import type { Services } from '../../services.ts';
import { type Entity, type Head, withEntityToGive, withOwnEntity } from './locks.ts';
import { type Giving, sortRecipients } from './recipients.ts';
import type { ShareRow } from './tables.ts';

export interface Grant extends Entity {
  permission: SharePermission;
}

export function allowedPermission({ entityName }: Head, asked: SharePermission): SharePermission {
  return termsOf(entityName).readOnly ? 'read' : asked;
}

function startingTerms(
  head: Head,
  asked: SharePermission,
): Pick<ShareRow, 'permission' | 'approval'> {
  const approval = termsOf(head.entityName).needsApproval ? 'NEEDS_APPROVAL' : 'NO_NEED';
  return { permission: allowedPermission(head, asked), approval };
}

/** A rejected share gives way to a new one, so that its recipient is asked afresh. */
function rejectedOf(tx: Db, { id }: Head) {
  return tx.deleteFrom('shares').where('documentId', '=', id).where('approval', '=', 'REJECTED');
}

/** Where a user has a share already, it only ever goes from `read` to `update`. */
function raiseReaders(conflict: OnConflictBuilder<Tables, 'shares'>) {
  return conflict
    .columns(['documentId', 'userId'])
    .doUpdateSet({ permission: 'update' })
    .where('shares.permission', '=', 'read')
    .where('excluded.permission', '=', 'update');
}

/** Shares with these addresses. A reader who is now to edit counts as new. Nobody's access is lowered. */
export function shareWith(
  { db, now, newId }: Services,
  ownerId: string,
  grant: Grant & { accessorEmails: string[] },
): Promise<Giving> {
  return withEntityToGive(db, ownerId, grant, async (tx, head) => {
    const terms = startingTerms(head, grant.permission);
    const giving = await sortRecipients(tx, head, grant.accessorEmails, async (userIds) => {
      await rejectedOf(tx, head).where('userId', 'in', userIds).execute();
      return tx
        .selectFrom('shares')
        .select('userId')
        .where('documentId', '=', head.id)
        .where('userId', 'in', userIds)
        .where('permission', 'in', ['update', terms.permission])
        .execute();
    });
    const shared = { ...terms, seen: 0, followed: 0, createdAt: now() };
    const rows = giving.userIds.map((userId) => {
      return { id: newId(), documentId: head.id, userId, ...shared };
    });
    if (rows.length) {
      await tx.insertInto('shares').values(rows).onConflict(raiseReaders).execute();
    }
    return giving;
  });
}

/** Shares with every customer who is active now, in the same few queries however many they are. */
export function shareWithAll(
  { db, now, newId, config }: Services,
  ownerId: string,
  grant: Grant,
): Promise<Giving<ToAllResult>> {
  return withEntityToGive(db, ownerId, grant, async (tx, head) => {
    const [roundId, createdAt, documentId] = [newId(), now(), head.id];
    const { permission, approval } = startingTerms(head, grant.permission);
    const customers = enabledUsers(tx, config)
      .where('role', '=', 'member')
      .where('subscriptionEndsAt', '>', createdAt);
    await rejectedOf(tx, head).where('userId', 'in', customers.select('users.id')).execute();
    const held = await tx
      .updateTable('shares')
      .set({ roundId })
      .where('documentId', '=', documentId)
      .where('userId', 'in', customers.select('users.id'))
      .returning('permission')
      .execute();
    const enough = held.filter((share) => ['update', permission].includes(share.permission));

    const text = (value: string) => sql<string>`cast(${value} as text)`;
    const values: Record<Exclude<keyof ShareRow, 'followed'>, RawBuilder<unknown>> = {
      // The id is half of the round's UUID and half of the user's, since the two databases have no
      // common way to generate one.
      id: sql<string>`${text(roundId.slice(0, 18))} || substr(users.id, 19)`,
      documentId: text(documentId),
      userId: sql<string>`users.id`,
      permission: text(permission),
      approval: text(approval),
      seen: sql<number>`0`,
      roundId: text(roundId),
      createdAt: sql<number>`cast(${createdAt} as bigint)`,
    };
    const added = await tx
      .insertInto('shares')
      .columns([
        'id',
        'documentId',
        'userId',
        'permission',
        'approval',
        'seen',
        'roundId',
        'createdAt',
      ])
      .expression(customers.select(Object.entries(values).map(([name, value]) => value.as(name))))
      .onConflict(raiseReaders)
      .returning('userId')
      .execute();

    const result = { newSharesCount: added.length, alreadySharedCount: enough.length };
    const round = { id: roundId, reached: added.length + result.alreadySharedCount, createdAt };
    await tx
      .insertInto('shareRounds')
      .values({ documentId, ...round })
      .onConflict((conflict) => conflict.column('documentId').doUpdateSet(round))
      .execute();
    return { result, userIds: added.map(({ userId }) => userId) };
  });
}

/** Ends every share of an entity. Resolves to those who had one. */
export function unshareWithAll(db: Db, ownerId: string, entity: Entity): Promise<string[]> {
  return withOwnEntity(db, ownerId, entity, async (tx, { id }) => {
    await tx.deleteFrom('shareRounds').where('documentId', '=', id).execute();
    const gone = tx.deleteFrom('shares').where('documentId', '=', id).returning('userId');
    return (await gone.execute()).map(({ userId }) => userId);
  });
}

import { syncFirst } from '#client/data/sync-first.ts';
import type { Workspace } from '#client/data/workspace.ts';
import { Refused } from '#client/offline/http.ts';
import type { useShareCall } from '#client/widgets/sharing/use-share-call.ts';
import type { CalendarDate } from '#domain/calendar-date.ts';
import { groupBy } from '#domain/group-by.ts';
import { type BulkResult, bulkResult, MOST_RECIPIENTS } from '#domain/sharing/share.ts';

export interface Gift {
  planId: string;
  follow: boolean;
  invite: boolean;
  starts: { email: string; startOn: CalendarDate }[];
}

/** Makes one call for each start date. If one fails, giving again sends no second copy to the rest. */
export async function give(
  workspace: Workspace,
  call: ReturnType<typeof useShareCall>,
  { planId: entityId, starts, ...terms }: Gift,
): Promise<BulkResult> {
  await syncFirst(workspace, entityId);
  const results: BulkResult[] = [];
  for (const [startOn, group] of groupBy(starts, (one) => one.startOn)) {
    const emails = group.map(({ email }) => email);
    while (emails.length > 0) {
      const accessorEmails = emails.splice(0, MOST_RECIPIENTS);
      const json = { entityName: 'salplan', entityId, accessorEmails, startOn, ...terms };
      const result = await call('/shared/copies', bulkResult, { json }).catch((error: unknown) => {
        if (!(error instanceof Refused) || error.body.code !== 'noValidUsers') throw error;
        return {
          validAccessorEmails: [],
          alreadySharedAccessorEmails: [],
          invalidAccessorEmails: accessorEmails,
        };
      });
      results.push(result);
    }
  }
  return {
    validAccessorEmails: results.flatMap((one) => one.validAccessorEmails),
    alreadySharedAccessorEmails: results.flatMap((one) => one.alreadySharedAccessorEmails),
    invalidAccessorEmails: results.flatMap((one) => one.invalidAccessorEmails),
    invitedEmails: results.flatMap((one) => one.invitedEmails ?? []),
  };
}

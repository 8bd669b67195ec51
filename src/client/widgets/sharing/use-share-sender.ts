import { useLingui } from '@lingui/react/macro';
import * as v from 'valibot';
import { errorText } from '#client/data/error-text.ts';
import { syncFirst } from '#client/data/sync-first.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Refused } from '#client/offline/http.ts';
import { showToast } from '#client/ui/toast.tsx';
import { wentWrong } from '#domain/app-error.ts';
import {
  type BulkResult,
  bulkResult,
  type SharePermission,
  type ToAllResult,
  toAllResult,
} from '#domain/sharing/share.ts';
import { useShareCall } from './use-share-call.ts';
import type { Entity } from './use-share-queries.ts';

export type Sending =
  | { way: 'share'; accessorEmails: string[]; permission: SharePermission }
  | { way: 'copy'; accessorEmails: string[] }
  | { way: 'all'; permission: SharePermission };

/** A result too mixed for a toast. */
export type Report =
  { way: 'share' | 'copy'; result: BulkResult } | { way: 'all'; result: ToAllResult };

/** `told` means that a toast has said it all; `nobody`, that no address had an account. */
export type Sent = Report | 'told' | 'nobody' | 'failed';

function told(text: string, tone?: 'warning'): Sent {
  showToast(text, { tone });
  return 'told';
}

/** Shares an entity or sends copies of it, and says what came of that. It never rejects. */
export function useShareSender(entity: Entity): (sending: Sending) => Promise<Sent> {
  const { t } = useLingui();
  const workspace = useWorkspace();
  const call = useShareCall();

  function tellOfBulk(way: 'share' | 'copy', result: BulkResult): Sent {
    const { validAccessorEmails: fresh, alreadySharedAccessorEmails: old } = result;
    if (result.invalidAccessorEmails.length || (fresh.length && old.length)) return { way, result };
    const [email = '', ...others] = [...fresh, ...old];
    const isOne = others.length === 0;
    if (way === 'copy') {
      if (fresh.length) return told(isOne ? t`Sent a copy to ${email}` : t`Sent everyone a copy`);
      const waiting = isOne
        ? t`A copy is already waiting for ${email}`
        : t`A copy is already waiting for each of them`;
      return told(waiting, 'warning');
    }
    if (old.length) {
      return told(isOne ? t`${email} already has access` : t`Already shared with all`, 'warning');
    }
    return told(isOne ? t`Successfully shared with ${email}` : t`Successfully shared with all`);
  }

  function tellOfAll(result: unknown): Sent {
    if (!v.is(toAllResult, result)) throw wentWrong();
    const { newSharesCount: fresh, alreadySharedCount: old } = result;
    if (fresh && old) return { way: 'all', result };
    if (fresh) return told(t`Successfully shared with all`);
    return told(old ? t`Already shared with all` : t`There are no active customers`, 'warning');
  }

  return async ({ way, ...fields }) => {
    const json = { ...entity, ...fields };
    try {
      await syncFirst(workspace, entity.entityId);
      if (way === 'all') {
        return tellOfAll(await call('/admin/shared/to-all-active-users', v.unknown(), { json }));
      }
      const path = way === 'copy' ? '/shared/copies' : '/shared/bulk';
      return tellOfBulk(way, await call(path, bulkResult, { json }));
    } catch (error) {
      const nobody = error instanceof Refused && error.body.code === 'noValidUsers';
      showToast(nobody ? t`Email not found` : errorText(error), { tone: 'error' });
      return nobody ? 'nobody' : 'failed';
    }
  };
}

import { useLingui } from '@lingui/react/macro';
import * as v from 'valibot';
import { syncFirst } from '#client/data/sync-first.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { isRefusal } from '#client/offline/http.ts';
import type { Shown } from '#client/offline/views.ts';
import { showToast } from '#client/ui/toast.tsx';
import { kindNamed } from '#domain/documents/registry.ts';
import { failureText } from './failure-text.ts';
import { useShareCall } from './use-share-call.ts';

/**
 * Takes a shared document off the user's lists, once her waiting edits have reached it. It says how
 * that went on a toast, and never rejects. A share that needed approval is rejected, not removed.
 */
export function useLeaveShare(): (doc: Shown) => Promise<void> {
  const { t } = useLingui();
  const workspace = useWorkspace();
  const call = useShareCall();
  return async ({ id, kind, data, access }) => {
    if (!access?.shareId) return;
    const title = kindNamed(kind)?.title(data) ?? '';
    const path = `/shared/${access.shareId}`;
    try {
      await syncFirst(workspace, id);
      if (access.approval === 'NO_NEED') await call(path, v.object({}), { method: 'DELETE' });
      else await call(`${path}/reject`, v.object({}), { method: 'PUT' });
    } catch (error) {
      // A 404 means that its owner removed it first.
      if (!isRefusal(error, 404)) {
        return showToast(failureText(t`Could not remove “${title}”.`, error), { tone: 'error' });
      }
    }
    await workspace.loop.now();
    showToast(t`“${title}” is no longer shared with you`);
  };
}

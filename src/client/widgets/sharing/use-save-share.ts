import { useLingui } from '@lingui/react/macro';
import * as v from 'valibot';
import { isRefusal, type Send } from '#client/offline/http.ts';
import { showToast } from '#client/ui/toast.tsx';
import { failureText } from './failure-text.ts';
import { useShareCall } from './use-share-call.ts';

/** Makes an owner's change to who has access, and says on a toast whether it was saved. */
export function useSaveShare(): (path: string, options: Send) => Promise<void> {
  const { t } = useLingui();
  const call = useShareCall();
  return async (path, options) => {
    try {
      await call(path, v.object({}), options);
    } catch (error) {
      // Removing what is gone has the wanted result.
      if (options.method !== 'DELETE' || !isRefusal(error, 404)) {
        return showToast(failureText(t`The change was not saved.`, error), { tone: 'error' });
      }
    }
    showToast(t`Saved`);
  };
}

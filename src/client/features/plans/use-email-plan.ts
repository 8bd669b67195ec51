import { useLingui } from '@lingui/react/macro';
import * as v from 'valibot';
import { errorText } from '#client/data/error-text.ts';
import { syncFirst } from '#client/data/sync-first.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { showToast } from '#client/ui/toast.tsx';
import { wentWrong } from '#domain/app-error.ts';
import type { PlanFilter } from '#domain/plans/filter.ts';

const reply = v.object({ message: v.nullish(v.string()) });

/** Mails the user a plan as she sees it. It says how that went on a toast, and never rejects. */
export function useEmailPlan(): (planId: string, filter: PlanFilter) => Promise<void> {
  const { t } = useLingui();
  const workspace = useWorkspace();
  return async (planId, filter) => {
    const json = { ...filter, timezoneOffset: -new Date().getTimezoneOffset() / 60 };
    try {
      await syncFirst(workspace, planId);
      const { message } = await workspace.api.json(`/plan/${planId}/email`, reply, { json });
      if (!message) throw wentWrong();
      showToast(t`The plan was sent to your e-mail`);
    } catch (error) {
      showToast(errorText(error), { tone: 'error' });
    }
  };
}

import { useLingui } from '@lingui/react/macro';
import { useCallback } from 'react';
import { errorText } from '#client/data/error-text.ts';
import { useMe } from '#client/data/use-me.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { fileNameFor, saveFile } from '#client/ui/save-file.ts';
import { showToast } from '#client/ui/toast.tsx';
import { carried, doerIn, OWNER } from '#domain/documents/doer.ts';
import { filterText } from '#domain/plans/filter-text.ts';
import type { PlanFilter } from '#domain/plans/filter.ts';
import { filteredPlan } from '#domain/plans/filtered-plan.ts';
import { renamed } from '#domain/plans/log/doers.ts';
import type { PlanDocument } from '#domain/plans/viewer.ts';
import { writeInWorker } from './sheet-jobs.ts';

const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/** Saves the filtered plan as a workbook in the app's language. A failure shows as a toast. */
export function useExportPlan(): (
  doc: Pick<PlanDocument, 'ownerId' | 'data'>,
  filter: PlanFilter,
) => Promise<void> {
  const { i18n } = useLingui();
  const locale = useLocale();
  const userName = useMe().name;
  const { userId } = useWorkspace().account;
  return useCallback(
    async (doc, filter) => {
      // Whoever imports it owns it, and the days and amounts that are hers now stay hers.
      const plan = renamed(doc.data, carried(doerIn(doc, userId), OWNER));
      try {
        const bytes = await writeInWorker({
          plan: filteredPlan(plan, filter),
          locale,
          userName,
          filterText: filterText(filter, i18n),
        });
        saveFile(new Blob([bytes], { type: XLSX }), fileNameFor(plan.name, 'xlsx'));
      } catch (error) {
        showToast(errorText(error), { tone: 'error' });
      }
    },
    [i18n, locale, userName, userId],
  );
}

import { useLingui } from '@lingui/react/macro';
import { useMemo } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { useBuiltIn } from '#client/data/use-documents.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import type { Shown } from '#client/offline/views.ts';
import { showToast } from '#client/ui/toast.tsx';
import { intlTag } from '#domain/locale.ts';
import { moveToFolder, removeFromFolder } from '#domain/plans/folders/commands.ts';
import { type Folder, placementsOf } from '#domain/plans/folders/folder.ts';
import { folders } from '#domain/plans/folders/kind.ts';

type Filed = Pick<Shown, 'id' | 'access'>;

interface FolderTools {
  /** By name. */
  all: Folder[];
  folderOf(planId: string): Folder | undefined;
  /** Returns whether it worked. A refusal shows as a toast. */
  putIn(folderId: string, plan: Filed): boolean;
  takeOut(plan: Filed): void;
}

function entityTypeOf({ access }: Filed): 'salPlan' | 'sharedPlan' {
  return access?.shareId ? 'sharedPlan' : 'salPlan';
}

export function useFolders(): FolderTools {
  const { t } = useLingui();
  const { id, data } = useBuiltIn(folders);
  const { run } = useCommands(id);
  const locale = useLocale();
  return useMemo(() => {
    const placements = placementsOf(data);
    const byName = (a: Folder, b: Folder): number =>
      a.name.localeCompare(b.name, intlTag(locale), { numeric: true });
    return {
      all: data.folders.toSorted(byName),
      folderOf: (planId) => data.folders.find(({ id }) => id === placements.get(planId)?.folderId),
      putIn: (groupId, plan) =>
        run(moveToFolder, { groupId, entityId: plan.id, entityType: entityTypeOf(plan) }),
      takeOut(plan) {
        if (run(removeFromFolder, { planId: plan.id, entityType: entityTypeOf(plan) })) {
          showToast(t`Plan removed from the folder`);
        }
      },
    };
  }, [data, locale, run, t]);
}

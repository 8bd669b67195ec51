import { Trans, useLingui } from '@lingui/react/macro';
import { FileSpreadsheet, Mail, Printer, RotateCcw, Share2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { newId } from '#client/data/device.ts';
import { useCommands } from '#client/data/use-commands.ts';
import type { ShownAs } from '#client/data/use-documents.ts';
import { ConfirmDialog } from '#client/ui/dialog.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { ShareDialog } from '#client/widgets/sharing/share-dialog.tsx';
import { restartPlan } from '#domain/plans/commands.ts';
import type { PlanFilter } from '#domain/plans/filter.ts';
import { type Action, goalsOf, type Plan } from '#domain/plans/plan.ts';
import { AddDialog } from './add/add-dialog.tsx';
import { usePrintPlan } from './print/use-print-plan.tsx';
import { useExportPlan } from './spreadsheets/use-export-plan.ts';
import type { Tool } from './tools.tsx';
import { useEmailPlan } from './use-email-plan.ts';

function hasProgress({ complete, repeat, entries }: Action): boolean {
  return complete || (!repeat && entries?.some(({ isPast }) => !isPast) === true);
}

/** What can be done with a whole plan, and the dialogs that it opens. */
export function usePlanTools(
  doc: ShownAs<Plan>,
  filter: PlanFilter,
): { tools: Tool[]; openAdd: () => void; dialogs: ReactElement } {
  const { t } = useLingui();
  const { id: planId, data: plan } = doc;
  const { canEdit } = useDocumentScope();
  const { remove } = useCommands(planId);
  const { print, printout } = usePrintPlan(plan, filter);
  const exportPlan = useExportPlan();
  const emailPlan = useEmailPlan();
  const [chosen, setDialog] = useState<'add' | 'share' | 'restart'>();
  const dialog = canEdit && chosen;
  const close = (): void => setDialog(undefined);
  const hasTicks = goalsOf(plan).some((goal) => goal.actions.some(hasProgress));
  const editing: Tool[] = [
    {
      icon: RotateCcw,
      label: t`Start again`,
      disabled: !hasTicks,
      run: () => setDialog('restart'),
    },
    { icon: Share2, label: t`Share`, run: () => setDialog('share') },
  ];
  const tools: Tool[] = [
    ...(canEdit ? editing : []),
    { icon: Printer, label: t`Print`, run: print },
    { icon: Mail, label: t`Send by e-mail`, run: () => emailPlan(planId, filter) },
    { icon: FileSpreadsheet, label: t`Export`, run: () => exportPlan(doc, filter) },
  ];
  const dialogs = (
    <>
      {dialog === 'add' && <AddDialog plan={plan} onClose={close} />}
      {dialog === 'share' && <ShareDialog doc={doc} onClose={close} />}
      {dialog === 'restart' && (
        <ConfirmDialog
          title={t`Start this plan again?`}
          action={t`Start again`}
          onConfirm={() =>
            remove(restartPlan, { planId, id: newId() }, t`Every action is unticked`)
          }
          onClose={close}
        >
          <Trans>
            Every action will be unticked, and amounts start from zero. Your history and your habits
            stay as they are. The ticks can be restored from the trash for 30 days.
          </Trans>
        </ConfirmDialog>
      )}
      {printout}
    </>
  );
  return { tools, openAdd: () => setDialog('add'), dialogs };
}

import { Trans, useLingui } from '@lingui/react/macro';
import { FileSpreadsheet, Mail, Plus, Printer, RotateCcw, Share2 } from 'lucide-react';
import { memo, type ReactElement, useState } from 'react';
import { newId } from '#client/data/device.ts';
import { useCommands } from '#client/data/use-commands.ts';
import type { ShownAs } from '#client/data/use-documents.ts';
import { Button } from '#client/ui/button.tsx';
import { ConfirmDialog } from '#client/ui/dialog.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { ShareDialog } from '#client/widgets/sharing/share-dialog.tsx';
import { restartPlan } from '#domain/plans/commands.ts';
import type { PlanFilter } from '#domain/plans/filter.ts';
import { goalsOf, type Plan } from '#domain/plans/plan.ts';
import { AddDialog } from './add/add-dialog.tsx';
import styles from './plan-toolbar.module.css';
import { usePrintPlan } from './print/use-print-plan.tsx';
import { useExportPlan } from './spreadsheets/use-export-plan.ts';
import { Tool } from './tool.tsx';
import { useEmailPlan } from './use-email-plan.ts';

export const PlanToolbar = memo(function PlanToolbar({
  doc,
  filter,
}: {
  doc: ShownAs<Plan>;
  filter: PlanFilter;
}): ReactElement {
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
  const hasTicks = goalsOf(plan).some((goal) => goal.actions.some((action) => action.complete));
  return (
    <div className={styles.toolbar}>
      {canEdit && (
        <>
          <Button
            variant="primary"
            icon={Plus}
            className={styles.add}
            onClick={() => setDialog('add')}
          >
            <Trans>Add</Trans>
          </Button>
          <Tool
            icon={RotateCcw}
            label={t`Start again`}
            disabled={!hasTicks}
            run={() => setDialog('restart')}
          />
          <Tool icon={Share2} label={t`Share`} run={() => setDialog('share')} />
        </>
      )}
      <Tool icon={Printer} label={t`Print`} run={print} />
      <Tool icon={Mail} label={t`Send by e-mail`} run={() => emailPlan(planId, filter)} />
      <Tool icon={FileSpreadsheet} label={t`Export`} run={() => exportPlan(plan, filter)} />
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
            Every action in the plan will be unticked, and nothing else changes. The ticks can be
            restored from the trash for 30 days.
          </Trans>
        </ConfirmDialog>
      )}
      {printout}
    </div>
  );
});

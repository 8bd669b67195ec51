import { Trans, useLingui } from '@lingui/react/macro';
import { useNavigate } from '@tanstack/react-router';
import { ListChecks } from 'lucide-react';
import type { ReactElement } from 'react';
import { newId } from '#client/data/device.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { useDocuments, useFirstSyncPending } from '#client/data/use-documents.ts';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { Grid } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { Spinner } from '#client/ui/progress.tsx';
import { AddForm } from '#client/widgets/documents/add-form.tsx';
import { createPlan } from '#domain/plans/commands.ts';
import { plans } from '#domain/plans/kind.ts';
import { PlanCard } from './plan-card.tsx';

export function PlansScreen(): ReactElement {
  const { t } = useLingui();
  const all = useDocuments(plans);
  const pending = useFirstSyncPending();
  const { submit } = useCommands();
  const navigate = useNavigate();

  function create(name: string): void {
    const id = newId();
    submit(createPlan, { id, name });
    void navigate({ to: '/content/preparation/salplan/$id', params: { id } });
  }

  return (
    <Page programme="preparation" title={t`Plans`}>
      <AddForm name="new-plan" label={t`New plan`} action={t`Create plan`} onAdd={create} />
      <Grid>
        {all.map((doc) => (
          <li key={doc.id}>
            <PlanCard doc={doc} />
          </li>
        ))}
      </Grid>
      {all.length === 0 && pending && <Spinner />}
      {all.length === 0 && !pending && (
        <EmptyState icon={ListChecks} title={t`No plans yet`}>
          <Trans>
            A plan breaks the aspects of your life into goals, and goals into actions that you can
            tick off. Name your first one above.
          </Trans>
        </EmptyState>
      )}
    </Page>
  );
}

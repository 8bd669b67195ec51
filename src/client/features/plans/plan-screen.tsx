import { Trans, useLingui } from '@lingui/react/macro';
import { useNavigate, useParams } from '@tanstack/react-router';
import { ArrowLeft, Sprout } from 'lucide-react';
import { type ReactElement, useCallback } from 'react';
import { newId } from '#client/data/device.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { useDocument } from '#client/data/use-documents.ts';
import { ButtonLink } from '#client/ui/button.tsx';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { Page } from '#client/ui/page.tsx';
import { Sortable } from '#client/ui/sortable.tsx';
import { AddForm } from '#client/widgets/documents/add-form.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { DocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { InlineText } from '#client/widgets/documents/inline-text.tsx';
import { MissingDocument } from '#client/widgets/documents/missing-document.tsx';
import type { Doc } from '#domain/documents/envelope.ts';
import { addAspect, renamePlan, reorderAspects } from '#domain/plans/commands.ts';
import { plans } from '#domain/plans/kind.ts';
import { type Plan, planContent } from '#domain/plans/plan.ts';
import { AspectCard } from './aspect-card.tsx';
import { PlanMenu } from './plan-menu.tsx';
import { PlanProgress } from './plan-progress.tsx';

const back = (
  <ButtonLink
    to="/content/preparation/salplan"
    variant="quiet"
    icon={ArrowLeft}
    activeOptions={{ exact: true }}
  >
    <Trans>Plans</Trans>
  </ButtonLink>
);

function OpenPlan({ doc }: { doc: Doc<Plan> }): ReactElement {
  const { t } = useLingui();
  const { id: planId, data: plan } = doc;
  const { run, submit } = useCommands(planId);
  const navigate = useNavigate();
  const reorder = useCallback(
    (newOrder: string[]) => run(reorderAspects, { planId, newOrder }),
    [run, planId],
  );
  const heading = (
    <InlineText
      holderId={planId}
      field="name"
      label={t`Plan name`}
      value={plan.name}
      schema={planContent.entries.name}
      onSave={(name, was) => submit(renamePlan, { planId, name, was })}
    />
  );
  const menu = (
    <PlanMenu doc={doc} onDeleted={() => void navigate({ to: '/content/preparation/salplan' })} />
  );
  return (
    <DocumentScope doc={doc}>
      <Page programme="preparation" title={plan.name} heading={heading} back={back} actions={menu}>
        <Conflicts of={plan} />
        {plan.aspects.length ? (
          <PlanProgress plan={plan} />
        ) : (
          <EmptyState icon={Sprout} title={t`Start with an aspect`}>
            <Trans>
              An aspect is one side of your life, such as health, family or work. Its goals and
              actions go inside it.
            </Trans>
          </EmptyState>
        )}
        <Sortable items={plan.aspects} onReorder={reorder}>
          {plan.aspects.map((aspect) => (
            <AspectCard key={aspect.id} aspect={aspect} />
          ))}
        </Sortable>
        <AddForm
          name={`${planId}.new-aspect`}
          label={t`New aspect`}
          action={t`Add aspect`}
          onAdd={(name) => submit(addAspect, { planId, id: newId(), name })}
        />
      </Page>
    </DocumentScope>
  );
}

export function PlanScreen(): ReactElement {
  const { t } = useLingui();
  const { id = '' } = useParams({ strict: false });
  const doc = useDocument(plans, id);
  if (doc?.deletedAt === null) return <OpenPlan key={id} doc={doc} />;
  return (
    <Page programme="preparation" title={doc?.data.name ?? t`Plan`} back={back}>
      <MissingDocument doc={doc} />
    </Page>
  );
}

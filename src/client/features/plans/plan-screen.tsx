import { useLingui } from '@lingui/react/macro';
import { useNavigate, useParams } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { type ShownAs, useDocument } from '#client/data/use-documents.ts';
import { Page } from '#client/ui/page.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { DocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { InlineText } from '#client/widgets/documents/inline-text.tsx';
import { MissingDocument } from '#client/widgets/documents/missing-document.tsx';
import { SharedBy } from '#client/widgets/shares/shared-by.tsx';
import { renamePlan } from '#domain/plans/commands.ts';
import { plans } from '#domain/plans/kind.ts';
import { type Plan, planContent } from '#domain/plans/plan.ts';
import { confirmEdit } from './notices.ts';
import { PlanBody } from './plan-body.tsx';
import { PlanMenu } from './plan-menu.tsx';

function OpenPlan({ doc }: { doc: ShownAs<Plan> }): ReactElement {
  const { t } = useLingui();
  const { id: planId, data: plan } = doc;
  const { submit } = useCommands(planId);
  const navigate = useNavigate();
  const heading = (
    <InlineText
      holderId={planId}
      field="name"
      label={t`Plan name`}
      value={plan.name}
      schema={planContent.entries.name}
      onSave={(name, was) => {
        submit(renamePlan, { planId, name, was });
        confirmEdit(t`Plan renamed`);
      }}
    />
  );
  const menu = (
    <PlanMenu doc={doc} onGone={() => void navigate({ to: '/content/preparation/salplan' })} />
  );
  return (
    <DocumentScope doc={doc}>
      <Page programme="preparation" title={plan.name} heading={heading} actions={menu}>
        <SharedBy doc={doc} />
        <Conflicts of={plan} />
        <PlanBody doc={doc} />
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
    <Page programme="preparation" title={doc?.data.name ?? t`Plan`}>
      <MissingDocument doc={doc} />
    </Page>
  );
}

import { useLingui } from '@lingui/react/macro';
import { Link, useParams } from '@tanstack/react-router';
import { SlidersHorizontal } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type ShownAs, useDocument } from '#client/data/use-documents.ts';
import { useViewer } from '#client/data/use-reader.ts';
import { IconButton } from '#client/ui/button.tsx';
import { Columns } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { DocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { MissingDocument } from '#client/widgets/documents/missing-document.tsx';
import { useWasInterrupted } from '#client/widgets/documents/use-field-edit.ts';
import { SharedBy } from '#client/widgets/sharing/shared-by.tsx';
import type { CalendarDate } from '#domain/calendar-date.ts';
import { plans } from '#domain/plans/kind.ts';
import { type Action, actionsOf, type Plan } from '#domain/plans/plan.ts';
import { isReadOnly } from '#domain/plans/viewer.ts';
import { ActionDialog } from '#client/widgets/plans/details/action-dialog.tsx';
import { details } from '#client/widgets/plans/details/use-action-fields.ts';
import { CommentingScope, OpenComments } from '../comments/plan-comments.tsx';
import { DaysCard } from './days-card.tsx';
import { EntriesCard } from './entries-card.tsx';
import { HabitCard } from './habit-card.tsx';
import { TargetCard } from './target-card.tsx';

function OpenAction({ doc, action }: { doc: ShownAs<Plan>; action: Action }): ReactElement {
  const { t } = useLingui();
  const viewer = useViewer(doc);
  const [editing, setEditing] = useState(useWasInterrupted(action.id, details));
  // Until she chooses a day it is today, whichever that is.
  const [date, setDate] = useState<CalendarDate>();
  const canEdit = !isReadOnly(doc);
  const { repeat, earlier, quantity, entries } = action;
  const hasAmounts = Boolean(quantity || entries?.length);
  const intro = (
    <Link to="/content/preparation/salplan/$id" params={{ id: doc.id }} hash={action.id}>
      <bdi>{doc.data.name}</bdi>
    </Link>
  );
  const edit = canEdit && (
    <IconButton
      icon={SlidersHorizontal}
      label={t`Details`}
      aria-haspopup="dialog"
      onClick={() => setEditing(true)}
    />
  );
  return (
    <DocumentScope doc={doc}>
      <Page
        programme="preparation"
        title={action.name}
        heading={<bdi>{action.name}</bdi>}
        intro={intro}
        actions={edit}
      >
        <SharedBy doc={doc} />
        <CommentingScope doc={doc}>
          <OpenComments action={action} />
        </CommentingScope>
        <Conflicts of={action} />
        <Columns>
          {!repeat && Boolean(quantity) && <TargetCard action={action} viewer={viewer} />}
          {(repeat || earlier || !hasAmounts) && (
            <>
              <HabitCard action={action} viewer={viewer} />
              <DaysCard
                action={action}
                viewer={viewer}
                date={date ?? viewer.today}
                onChoose={setDate}
              />
            </>
          )}
          {hasAmounts && (
            <EntriesCard action={action} viewer={viewer} date={repeat ? date : undefined} />
          )}
        </Columns>
        {editing && canEdit && <ActionDialog action={action} onClose={() => setEditing(false)} />}
      </Page>
    </DocumentScope>
  );
}

/** A habit's days, or a measured action's amounts. */
export function ActionScreen(): ReactElement {
  const { t } = useLingui();
  const { id = '', actionId } = useParams({ strict: false });
  const doc = useDocument(plans, id);
  const isLive = doc?.deletedAt === null;
  const action = isLive && actionsOf(doc.data).find((one) => one.id === actionId);
  if (action) return <OpenAction key={action.id} doc={doc} action={action} />;
  return (
    <Page programme="preparation" title={t`Action`}>
      <MissingDocument doc={isLive ? undefined : doc} />
    </Page>
  );
}

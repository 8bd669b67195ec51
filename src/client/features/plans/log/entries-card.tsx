import { Trans, useLingui } from '@lingui/react/macro';
import { Pencil, Trash2 } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { DateText } from '#client/i18n/date-text.tsx';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Card, Hint } from '#client/ui/layout.tsx';
import { Menu } from '#client/ui/menu.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { DocumentField } from '#client/widgets/documents/document-field.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { AmountForm, checkNotFuture } from '#client/widgets/plans/amount-form.tsx';
import { Amount } from '#client/widgets/plans/log-facts.tsx';
import { type CalendarDate, displayDate } from '#domain/calendar-date.ts';
import { OWNER } from '#domain/documents/doer.ts';
import { amountLabel, doerOf } from '#domain/plans/log/amounts.ts';
import { deleteEntry, editEntry } from '#domain/plans/log/commands.ts';
import { type Action, type Entry, entryFields } from '#domain/plans/plan.ts';
import type { Viewer } from '#domain/plans/viewer.ts';
import { DoneButton } from '#client/widgets/plans/details/done-button.tsx';
import { DoerName } from './doer-name.tsx';
import styles from './log.module.css';

const PAGE = 20;

function EntryDialog({ entry, onClose }: { entry: Entry; onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const { submit } = useCommands(useDocumentScope().documentId);
  const entryId = entry.id;
  return (
    <Dialog title={t`Edit the amount`} onClose={onClose}>
      <DocumentField
        holderId={entryId}
        field="amount"
        label={t(amountLabel)}
        type="number"
        value={entry.amount}
        schema={entryFields.amount}
        onSave={(amount, was) => submit(editEntry, { entryId, amount, was })}
      />
      <DocumentField
        holderId={entryId}
        field="date"
        label={t`Date`}
        type="date"
        value={entry.date}
        schema={entryFields.date}
        onSave={(date, was) => submit(editEntry, { entryId, date: checkNotFuture(date), was })}
      />
      <DoneButton onClose={onClose} />
    </Dialog>
  );
}

function EntryRow({
  entry,
  unit,
  viewer,
}: {
  entry: Entry;
  unit?: string | null;
  viewer: Viewer;
}): ReactElement {
  const { t } = useLingui();
  const { documentId, canEdit } = useDocumentScope();
  const { remove } = useCommands(documentId);
  const [editing, setEditing] = useState(false);
  const doer = doerOf(entry);
  const isHers = canEdit && doer === viewer.doer;
  const name = displayDate(entry.date);
  const items = [
    { label: t`Edit`, icon: Pencil, run: () => setEditing(true) },
    {
      label: t`Delete`,
      icon: Trash2,
      danger: true,
      run: () => remove(deleteEntry, { entryId: entry.id }, t`Deleted the amount`),
    },
  ];
  return (
    <li>
      <div className={styles.entry}>
        <strong>
          <Amount value={entry.amount} unit={unit} />
        </strong>
        <Hint>
          <DateText date={entry.date} />
          {!isHers && <DoerName doer={doer} />}
          {entry.isPast && <span>{t`Before starting again`}</span>}
        </Hint>
        {(isHers || (canEdit && viewer.doer === OWNER)) && (
          <Menu label={t`Options for ${name}`} items={items} />
        )}
      </div>
      <Conflicts of={entry} />
      {editing && canEdit && <EntryDialog entry={entry} onClose={() => setEditing(false)} />}
    </li>
  );
}

/** The form for a new amount, on `date` or else today, and those entered so far, latest first. */
export function EntriesCard({
  action,
  viewer,
  date,
}: {
  action: Action;
  viewer: Viewer;
  date?: CalendarDate;
}): ReactElement {
  const { t } = useLingui();
  const { documentId, canEdit } = useDocumentScope();
  const [shown, setShown] = useState(PAGE);
  const entries = useMemo(
    () => (action.entries ?? []).toReversed().sort((a, b) => b.date.localeCompare(a.date)),
    [action.entries],
  );
  return (
    <Card aria-label={t`Amounts`}>
      <h2>{t`Amounts`}</h2>
      {canEdit && <AmountForm key={date} planId={documentId} action={action} date={date} />}
      {entries.length === 0 ? (
        <Hint>
          <Trans>Nothing is entered yet.</Trans>
        </Hint>
      ) : (
        <ul aria-label={t`Amounts`}>
          {entries.slice(0, shown).map((entry) => (
            <EntryRow key={entry.id} entry={entry} unit={action.unit} viewer={viewer} />
          ))}
        </ul>
      )}
      {entries.length > shown && (
        <Button variant="quiet" onClick={() => setShown(shown * 2)}>
          <Trans>Show more</Trans>
        </Button>
      )}
    </Card>
  );
}

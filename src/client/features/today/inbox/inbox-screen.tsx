import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { useLocation } from '@tanstack/react-router';
import { CheckCheck, Inbox } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { useBuiltIn } from '#client/data/use-documents.ts';
import { useReader } from '#client/data/use-reader.ts';
import { Button } from '#client/ui/button.tsx';
import { Card } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { reveal } from '#client/ui/reveal.ts';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { DocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { NoDocuments } from '#client/widgets/documents/no-documents.tsx';
import { plans } from '#domain/plans/kind.ts';
import { isFinished } from '#domain/plans/log/amounts.ts';
import { type Action, actionsOf, goalsOf } from '#domain/plans/plan.ts';
import { placed } from '#domain/today/agenda.ts';
import { AgendaList, MORE_ROWS } from '../agenda/agenda-list.tsx';
import { useRowTools } from '../agenda/use-row-tools.tsx';
import { QuickAddButton, QuickAddDialog } from '../quick-add/quick-add-dialog.tsx';

/** What she added with no goal, newest first. */
export function InboxScreen(): ReactElement {
  const { t } = useLingui();
  const reader = useReader();
  const inbox = useBuiltIn(plans);
  const { tools, kept, dialog } = useRowTools();
  const [isAdding, setAdding] = useState(false);
  const [most, setMost] = useState({ open: 2 * MORE_ROWS, done: 0 });
  // What a search found comes first, done or not.
  const sought = useLocation({ select: ({ hash }) => hash });
  const isPinned = ({ id }: Action): boolean => id === sought;
  useEffect(() => void (sought && reveal(() => document.getElementById(sought))), [sought]);
  const all = actionsOf(inbox.data).reverse();
  const rest = all.filter((action) => !isPinned(action));
  const isOpen = (action: Action): boolean => !isFinished(action) || kept.has(action.id);
  const lists = {
    open: [...all.filter(isPinned), ...rest.filter(isOpen)],
    done: rest.filter((action) => !isOpen(action)),
  };
  const list = (name: 'open' | 'done', label: string): ReactElement => (
    <div>
      <AgendaList
        label={label}
        items={lists[name].slice(0, most[name]).map((action) => placed(inbox, action, reader))}
        total={lists[name].length}
        offersFiling
        onMore={() => setMost({ ...most, [name]: most[name] + MORE_ROWS })}
        {...{ reader, tools }}
      />
    </div>
  );
  return (
    <Page title={t`Inbox`} actions={<QuickAddButton onClick={() => setAdding(true)} />}>
      <DocumentScope doc={inbox}>
        {all
          .filter(({ id }) => inbox.conflicts.some(({ partId }) => partId === id))
          .map((action) => (
            <Card key={action.id} aria-label={action.name}>
              <h2>
                <bdi>{action.name}</bdi>
              </h2>
              <Conflicts of={action} />
            </Card>
          ))}
        {[...inbox.data.aspects, ...goalsOf(inbox.data)].map((part) => (
          <Conflicts key={part.id} of={part} />
        ))}
      </DocumentScope>
      {lists.open.length > 0 ? (
        list('open', t`Inbox`)
      ) : (
        <NoDocuments icon={Inbox} title={t`Nothing to file`}>
          <Trans>An action that you add with no goal waits here, until you file it or do it.</Trans>
        </NoDocuments>
      )}
      {lists.done.length > 0 && (
        <Button
          variant="quiet"
          icon={CheckCheck}
          aria-expanded={most.done > 0}
          onClick={() => setMost({ ...most, done: most.done ? 0 : MORE_ROWS })}
        >
          <Plural value={lists.done.length} one="# action done" other="# actions done" />
        </Button>
      )}
      {most.done > 0 && list('done', t`Done`)}
      {isAdding && <QuickAddDialog onClose={() => setAdding(false)} />}
      {dialog}
    </Page>
  );
}

import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { Trash2, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { useAllDocuments } from '#client/data/use-documents.ts';
import { useNow } from '#client/data/use-now.ts';
import { permissionIn } from '#client/offline/views.ts';
import { Button } from '#client/ui/button.tsx';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { Card, Hint, Rows } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { useDocumentNames } from '#client/widgets/documents/use-document-names.ts';
import { restoreDocument, restorePart } from '#domain/documents/commands.ts';
import { daysLeft, trashEntries, type TrashEntry } from '#domain/documents/trash-entries.ts';

function TrashRow({ entry }: { entry: TrashEntry }): ReactElement {
  const { t, i18n } = useLingui();
  const { doc, kind, part } = entry;
  const documentId = doc.id;
  const { run } = useCommands(documentId);
  const { titleOf, nameOf } = useDocumentNames();
  const [label, title] = [i18n._(entry.label), titleOf(kind, doc)];
  const partName = part && nameOf(kind, part);
  const name = part ? partName || label : title;
  const days = daysLeft(entry, useNow());
  function restore(): void {
    const ran = part
      ? run(restorePart, { documentId, partId: part.id })
      : run(restoreDocument, { documentId });
    if (ran) showToast(t`Restored “${name}”`);
  }
  return (
    <li aria-label={name}>
      <div>
        <strong>
          <bdi>{name}</bdi>
        </strong>
        <Hint>
          {partName ? (
            <Trans>
              {label} in “<bdi>{title}</bdi>”
            </Trans>
          ) : (
            <bdi>{part ? title : label}</bdi>
          )}
        </Hint>
        <Hint>
          <Plural value={days} one="# day left" other="# days left" />
        </Hint>
      </div>
      <Button icon={Undo2} onClick={restore}>
        <Trans>Restore</Trans>
      </Button>
    </li>
  );
}

export function TrashScreen(): ReactElement {
  const { t } = useLingui();
  const editable = [...useAllDocuments().values()].filter((doc) => permissionIn(doc) !== 'read');
  const entries = trashEntries(editable);
  const about = t`Deleted things can be restored for 30 days.`;
  return (
    <Page title={t`Trash`} intro={entries.length > 0 && about}>
      {entries.length === 0 ? (
        <EmptyState icon={Trash2} title={t`The trash is empty`}>
          {about}
        </EmptyState>
      ) : (
        <Card>
          <Rows>
            {entries.map((entry) => (
              <TrashRow key={entry.id} entry={entry} />
            ))}
          </Rows>
        </Card>
      )}
    </Page>
  );
}

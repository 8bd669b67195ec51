import { useLingui } from '@lingui/react/macro';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { Mic, Pencil } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import type { ShownAs } from '#client/data/use-documents.ts';
import { permissionIn } from '#client/offline/views.ts';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { DocumentMenu } from '#client/widgets/documents/document-menu.tsx';
import { DocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { RenameDialog } from '#client/widgets/documents/rename-dialog.tsx';
import { SharedBy } from '#client/widgets/sharing/shared-by.tsx';
import { type SavedPhrase, savedPhrase } from '#domain/affirmation/saved-phrase.ts';
import type { PhraseTool } from '#domain/affirmation/shown.ts';
import { PhraseButton, type Picking } from './phrase-button.tsx';
import styles from './phrases.module.css';
import { savedTools } from './saved-tools.ts';

type Props = Picking & { doc: ShownAs<SavedPhrase>; tool: PhraseTool };

export function SavedRow({ doc, tool, ...picking }: Props): ReactElement {
  const { t, i18n } = useLingui();
  const { kind, reword, discard } = savedTools[tool];
  const { id: phraseId, data } = doc;
  const { name } = data;
  const { submit, remove } = useCommands(phraseId);
  const [renaming, setRenaming] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const navigate = useNavigate();
  const linked = useSearch({ strict: false }).open === phraseId;
  useEffect(() => {
    if (linked) button.current?.focus();
  }, [linked]);

  const rename = { label: t`Rename`, icon: Pencil, run: () => setRenaming(true) };
  const record = {
    label: t`Record in my voice`,
    icon: Mic,
    run: () => void navigate({ to: '/content/affirmation/voice', search: { phrase: phraseId } }),
  };
  return (
    <li data-linked={linked}>
      <DocumentScope doc={doc}>
        <div className={styles.row}>
          <PhraseButton ref={button} text={name} id={phraseId} {...picking} />
          <DocumentMenu
            doc={doc}
            items={[permissionIn(doc) !== 'read' && rename, record]}
            onDelete={() => remove(discard, { phraseId }, t`Deleted “${name}”`)}
          />
        </div>
        <SharedBy doc={doc} />
        <Conflicts of={data} />
        {renaming && (
          <RenameDialog
            holderId={phraseId}
            field="name"
            label={i18n._(kind.label)}
            value={name}
            schema={savedPhrase.entries.name}
            onSave={(name, was) => submit(reword, { phraseId, name, was })}
            onClose={() => setRenaming(false)}
          />
        )}
      </DocumentScope>
    </li>
  );
}

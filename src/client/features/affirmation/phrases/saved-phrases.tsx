import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { newId } from '#client/data/device.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { useDocuments, useFirstSyncPending } from '#client/data/use-documents.ts';
import { Card, Hint } from '#client/ui/layout.tsx';
import { Spinner } from '#client/ui/progress.tsx';
import { AddForm } from '#client/widgets/documents/add-form.tsx';
import type { Phrase } from '#domain/affirmation/phrase.ts';
import type { PhraseTool } from '#domain/affirmation/shown.ts';
import type { Picking } from './phrase-button.tsx';
import styles from './phrases.module.css';
import { SavedRow } from './saved-row.tsx';
import { savedTools } from './saved-tools.ts';

type Props = Picking & { tool: PhraseTool; onAdded?: (phrase: Phrase) => void };

/** Her own phrases, and those that she has accepted from others. */
export function SavedPhrases({ tool, onAdded, ...picking }: Props): ReactElement {
  const { i18n } = useLingui();
  const { kind, save, title, field, action, empty } = savedTools[tool];
  const all = useDocuments(kind);
  const pending = useFirstSyncPending();
  const { submit } = useCommands();
  function add(name: string): void {
    const id = newId();
    submit(save, { id, name });
    onAdded?.({ id, text: name });
  }
  return (
    <Card aria-label={i18n._(title)}>
      <h2>{i18n._(title)}</h2>
      <AddForm name={`new-${tool}`} label={i18n._(field)} action={i18n._(action)} onAdd={add} />
      {all.length === 0 && (pending ? <Spinner /> : <Hint>{i18n._(empty)}</Hint>)}
      <ul className={styles.list}>
        {all.map((doc) => (
          <SavedRow key={doc.id} doc={doc} tool={tool} {...picking} />
        ))}
      </ul>
    </Card>
  );
}

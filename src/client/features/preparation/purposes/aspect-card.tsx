import { Trans, useLingui } from '@lingui/react/macro';
import { ChevronDown, Pencil, Trash2 } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { newId } from '#client/data/device.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { Button } from '#client/ui/button.tsx';
import { Menu } from '#client/ui/menu.tsx';
import { Badge } from '#client/ui/notice.tsx';
import { AddForm } from '#client/widgets/documents/add-form.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { RenameDialog } from '#client/widgets/documents/rename-dialog.tsx';
import {
  addTarget,
  deleteAspect,
  deleteTarget,
  renameAspect,
  renameTarget,
} from '#domain/preparation/purposes/commands.ts';
import {
  aspectContent,
  isFinished,
  type PurposeAspect,
} from '#domain/preparation/purposes/purpose.ts';
import { LineList } from '../line-list.tsx';
import styles from './purposes.module.css';

interface AspectCardProps {
  aspect: PurposeAspect;
  open: boolean;
  onToggle: () => void;
  onFinish: () => void;
}

export function AspectCard({ aspect, open, onToggle, onFinish }: AspectCardProps): ReactElement {
  const { t } = useLingui();
  const { submit, run, remove } = useCommands(useDocumentScope().documentId);
  const [renaming, setRenaming] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  const { id: aspectId, name, targets } = aspect;
  const count = targets.length;
  const deleted = (name: string): string => t`Deleted “${name}”`;
  const items = [
    { label: t`Rename`, icon: Pencil, run: () => setRenaming(true) },
    {
      label: t`Delete`,
      icon: Trash2,
      danger: true,
      run: () => remove(deleteAspect, { aspectId }, deleted(name)),
    },
  ];
  return (
    <section aria-label={name} className={styles.aspect}>
      <div className={styles.head}>
        <button
          ref={toggle}
          type="button"
          aria-expanded={open}
          className={styles.toggle}
          onClick={onToggle}
        >
          <ChevronDown />
          <bdi>{name}</bdi>
          {isFinished(aspect) ? (
            <Badge tone="good">
              <Trans context="aspect">Ready</Trans>
            </Badge>
          ) : (
            <Badge>
              <Trans>{count} of 4</Trans>
            </Badge>
          )}
        </button>
        <Menu label={t`Options for ${name}`} items={items} />
      </div>
      <Conflicts of={aspect} />
      {open && (
        <div className={styles.targets}>
          <LineList
            label={t`Targets`}
            lineLabel={t`Target`}
            lines={targets}
            onRename={(targetId, name, was) => submit(renameTarget, { targetId, name, was })}
            onDelete={({ id, name }) => remove(deleteTarget, { targetId: id }, deleted(name))}
          />
          <AddForm
            name={`${aspectId}.new-target`}
            label={t`What do you want from it?`}
            action={t`Add the target`}
            onPasteLines={(lines) =>
              lines.forEach(({ text: name }) => run(addTarget, { aspectId, id: newId(), name }))
            }
            onAdd={(name) => submit(addTarget, { aspectId, id: newId(), name })}
          />
          <Button
            disabled={!isFinished(aspect)}
            onClick={() => {
              toggle.current?.focus();
              onFinish();
            }}
          >
            <Trans>Finish this aspect</Trans>
          </Button>
        </div>
      )}
      {renaming && (
        <RenameDialog
          holderId={aspectId}
          field="name"
          label={t`Aspect`}
          value={name}
          schema={aspectContent.entries.name}
          onSave={(name, was) => submit(renameAspect, { aspectId, name, was })}
          onClose={() => setRenaming(false)}
        />
      )}
    </section>
  );
}

import { msg, plural } from '@lingui/core/macro';
import { Trans, useLingui } from '@lingui/react/macro';
import { type ReactElement, useEffect, useRef } from 'react';
import { newId } from '#client/data/device.ts';
import { useCommands } from '#client/data/use-commands.ts';
import type { ShownAs } from '#client/data/use-documents.ts';
import { useOpened } from '#client/data/use-opened.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Hint, Stack } from '#client/ui/layout.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { AddForm } from '#client/widgets/documents/add-form.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { DocumentField } from '#client/widgets/documents/document-field.tsx';
import { SharedBy } from '#client/widgets/sharing/shared-by.tsx';
import { AppError } from '#domain/app-error.ts';
import {
  addWish,
  deleteWish,
  editVision,
  renameWish,
} from '#domain/preparation/visions/commands.ts';
import { hasWish, newWishes } from '#domain/preparation/visions/new-wishes.ts';
import { type Vision, visionFields, wishesNeeded } from '#domain/preparation/visions/vision.ts';
import type { ListLine } from '#domain/text/list-lines.ts';
import { LineList } from '../line-list.tsx';
import { StepFoot } from '../steps.tsx';
import styles from './visions.module.css';

export function WishListDialog({ doc }: { doc: ShownAs<Vision> }): ReactElement {
  const { t } = useLingui();
  const { show, close } = useOpened();
  const { submit, run, remove } = useCommands(doc.id);
  const { id: wishId, data } = doc;
  const needed = wishesNeeded(data);
  const scroller = useRef<HTMLDivElement>(null);
  const adder = useRef<HTMLDivElement>(null);
  const longest = useRef(0);
  useEffect(() => {
    if (data.wishes.length === 0) adder.current?.querySelector('input')?.focus();
    if (data.wishes.length > longest.current)
      scroller.current?.scrollTo(0, scroller.current.scrollHeight);
    longest.current = data.wishes.length;
  }, [data.wishes.length]);

  function checkIsNew(name: string, exceptId?: string): void {
    if (hasWish(data, name, exceptId)) {
      throw new AppError(409, 'duplicateName', msg`“${name}” is already in the list.`);
    }
  }

  function paste(lines: ListLine[]): void {
    const added = newWishes(data, lines).filter((name) =>
      run(addWish, { wishId, id: newId(), name }),
    );
    const count = added.length;
    showToast(t`${plural(count, { one: 'Added # wish', other: 'Added # wishes' })}`);
  }

  return (
    <Dialog title={t`Wish list`} onClose={close}>
      <SharedBy doc={doc} />
      <DocumentField
        holderId={wishId}
        field="name"
        label={t`List name`}
        value={data.name}
        schema={visionFields.name}
        onSave={(name, was) => submit(editVision, { wishId, name, was })}
      />
      <Conflicts of={data} />
      {data.wishes.length > 0 && (
        <div ref={scroller} className={styles.scroller}>
          <LineList
            label={t`Wishes`}
            lineLabel={t`Wish`}
            lines={data.wishes}
            onRename={(itemId, name, was) => {
              checkIsNew(name, itemId);
              submit(renameWish, { itemId, name, was });
            }}
            onDelete={({ id, name }) => remove(deleteWish, { itemId: id }, t`Deleted “${name}”`)}
          />
        </div>
      )}
      <Stack ref={adder} tight>
        <AddForm
          name={`${wishId}.new-wish`}
          label={t`I wish to…`}
          action={t`Add the wish`}
          onPasteLines={paste}
          onAdd={(name) => {
            checkIsNew(name);
            submit(addWish, { wishId, id: newId(), name });
          }}
        />
        <Hint>
          <Trans>Large or small, write them all. Paste several lines to add several wishes.</Trans>
        </Hint>
      </Stack>
      <StepFoot
        obstacle={
          needed > 0
            ? t`${plural(needed, { one: 'Add # more wish to start your vision.', other: 'Add # more wishes to start your vision.' })}`
            : undefined
        }
      >
        <Button variant="quiet" onClick={close}>
          <Trans>Later</Trans>
        </Button>
        <Button variant="primary" disabled={needed > 0} onClick={() => show(wishId, 'top')}>
          <Trans>Choose your vision</Trans>
        </Button>
      </StepFoot>
    </Dialog>
  );
}

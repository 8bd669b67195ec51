import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Hint, Row } from '#client/ui/layout.tsx';
import { dependantsOf, type Entry, titleOf } from '#domain/admin/entry.ts';
import { ItemSelect } from './item-select.tsx';
import { useItemActions } from './use-item-actions.ts';

interface InUseDialogProps {
  entry: Entry;
  entries: Entry[];
  onClose: () => void;
}

/** Offers what to do with a category's items before the category is deleted. */
export function InUseDialog({ entry, entries, onClose }: InUseDialogProps): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const { remove, setHidden } = useItemActions();
  const [moveTo, setMoveTo] = useState('');
  const { item } = entry;
  const name = titleOf(item)[locale];
  const names = dependantsOf(entries, item).map((each) => titleOf(each.item)[locale]);
  const others = entries.filter((each) => each !== entry);
  const closeAnd = (act: () => void) => (): void => {
    onClose();
    act();
  };
  return (
    <Dialog title={t`“${name}” is not empty`} onClose={onClose}>
      <p>
        <Plural value={names.length} one="It holds # item." other="It holds # items." />{' '}
        <Trans>Move its contents elsewhere to delete it, or hide it with all that it holds.</Trans>
      </p>
      <Hint>
        {names.slice(0, 8).join(' · ')}
        {names.length > 8 && ' …'}
      </Hint>
      <ItemSelect
        label={t`Move its contents to`}
        kind={item.kind}
        entries={others}
        value={moveTo}
        onChange={setMoveTo}
      />
      <Row end>
        {!entry.hidden && (
          <Button onClick={closeAnd(() => setHidden(item, true))}>
            <Trans>Hide it instead</Trans>
          </Button>
        )}
        <Button variant="danger" disabled={!moveTo} onClick={closeAnd(() => remove(item, moveTo))}>
          <Trans>Move and delete</Trans>
        </Button>
      </Row>
    </Dialog>
  );
}

import { Trans, useLingui } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { newId } from '#client/data/device.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { useStore } from '#client/state/use-store.ts';
import { Button } from '#client/ui/button.tsx';
import { Checkbox } from '#client/ui/checkbox.tsx';
import { Form } from '#client/ui/form.tsx';
import { Card, Hint, Row } from '#client/ui/layout.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { blankOf } from '#domain/admin/blank.ts';
import { type Entry, isSame, isSuperseded } from '#domain/admin/entry.ts';
import { keysByKind } from '#domain/admin/keyed-items.ts';
import { readItem } from '#domain/admin/read-item.ts';
import { fieldsIn, shapeOfKind, textIn } from '#domain/admin/shape.ts';
import type { CatalogueItem, CatalogueKind } from '#domain/catalogue/items.ts';
import { isOwnMedia } from '#domain/catalogue/media.ts';
import { entriesKey, pathOf, useCatalogueCall } from '../catalogue/use-entries.ts';
import { UploadGuard } from '../files/upload-guard.tsx';
import { uploadsUnderWay } from '../files/use-asset-upload.ts';
import { fieldLabel } from '../labels.ts';
import { SaveFailure } from '../save-failure.tsx';
import { useEdits } from '../use-edits.ts';
import { Control } from './control.tsx';
import { PlaceField } from './place-field.tsx';

const edits = v.record(v.string(), v.unknown());

interface ItemFormProps {
  kind: CatalogueKind;
  /** Undefined for a new one. */
  item: CatalogueItem | undefined;
  entries: Entry[];
  title: string;
}

function wordsIn(value: unknown): string[] {
  return Object.entries(fieldsIn(value)).flatMap(([name, inner]) =>
    (name === 'ar' || name === 'en') && inner ? [textIn(inner)] : wordsIn(inner),
  );
}

export function ItemForm({ kind, item, entries, title }: ItemFormProps): ReactElement {
  const { t, i18n } = useLingui();
  const navigate = useNavigate();
  const { queries } = useWorkspace();
  const send = useCatalogueCall();
  const uploading = useStore(uploadsUnderWay) > 0;
  const shape = shapeOfKind(kind);
  const keys = !item && keysByKind[kind];
  const [blank] = useState(() => ({
    ...fieldsIn(blankOf(shape, { newId, now: Date.now() })),
    id: keys ? '' : newId(),
  }));
  const { changes, was, clashes, change, clear } = useEdits(
    `catalogue.${kind}.${item?.id ?? ''}`,
    fieldsIn(item),
    edits,
    (fields) => ({ label: title, text: wordsIn(fields).join('\n') }),
  );
  const [tried, setTried] = useState(false);
  const typed: Record<string, unknown> = { ...(item ?? blank), ...changes };
  const { faults } = readItem(kind, typed, {
    hasItem: (of, id) => entries.some((each) => isSame(each.item, { kind: of, id })),
    hasFile: (_, url) => isOwnMedia(url),
  });
  const free = Object.entries(keys || {}).filter(
    ([id]) => !entries.some((each) => !each.deleted && isSame(each.item, { kind, id })),
  );
  const lacksPlace = Boolean(keys) && !free.some(([id]) => id === typed.id);

  const onChange = (next: unknown): void => change(fieldsIn(next));

  const save = useMutation({
    async mutationFn() {
      if (!item) await send(kind, { method: 'POST', json: typed });
      else if (changes) await send(pathOf(item), { method: 'PUT', json: { ...changes, was } });
    },
    async onSuccess() {
      await queries.invalidateQueries({ queryKey: entriesKey });
      clear();
      showToast(t`Saved`, { ms: 3000 });
      await navigate({ to: '/admin/catalogue/$kind', params: { kind } });
    },
    onError: () => queries.invalidateQueries({ queryKey: entriesKey }),
  });

  function submit(): void {
    setTried(true);
    if (!faults.size && !lacksPlace && !uploading) save.mutate();
  }

  function discard(): void {
    clear();
    setTried(false);
    showToast(t`The changes are discarded.`, {
      action: { label: t`Undo`, run: () => onChange(typed) },
    });
  }

  const faultAt = (path: string): string | undefined => {
    const fault = tried && faults.get(path);
    return fault ? i18n._(fault) : undefined;
  };
  return (
    <Card>
      <Form onSubmit={submit} locked={save.isPending}>
        {keys && (
          <PlaceField
            free={free}
            value={textIn(typed.id)}
            isBad={tried && lacksPlace}
            onChange={(id) => onChange({ ...typed, id })}
          />
        )}
        <Control label={title} path="" value={typed} {...{ shape, onChange, faultAt, entries }} />
        {kind === 'wave' && !(typed.imageUrl && typed.categoryId) && (
          <Notice tone="warning">
            <Trans>Customers see a wave once it has a picture and a category.</Trans>
          </Notice>
        )}
        {item && isSuperseded(entries, item) && (
          <Notice tone="warning">
            {kind === 'terms'
              ? t`Customers see only the first terms in the list. Move these to the top to publish them.`
              : t`Visitors see only the page at the top of the list. Move this one there to publish it.`}
          </Notice>
        )}
        {!item && (
          <Checkbox
            label={t`Keep it hidden for now`}
            checked={typed.hidden === true}
            onChange={(hidden) => onChange({ ...typed, hidden })}
          />
        )}
        <SaveFailure {...{ save, clashes }} labelOf={fieldLabel} />
        <Row>
          <Button
            type="submit"
            variant="primary"
            disabled={save.isPending || uploading || clashes.length > 0}
          >
            <Trans>Save</Trans>
          </Button>
          {changes && !uploading && (
            <Button variant="quiet" onClick={discard}>
              <Trans>Discard the changes</Trans>
            </Button>
          )}
          {uploading && <Hint>{t`A file is still uploading`}</Hint>}
        </Row>
      </Form>
      <UploadGuard />
    </Card>
  );
}

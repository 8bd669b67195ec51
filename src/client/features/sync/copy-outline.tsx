import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Hint } from '#client/ui/layout.tsx';
import { FieldValue } from '#client/widgets/documents/field-value.tsx';
import { useDocumentNames } from '#client/widgets/documents/use-document-names.ts';
import { type Doc, type Holder, isPart } from '#domain/documents/envelope.ts';
import { sameValue } from '#domain/documents/field-edits.ts';
import type { AnyKind } from '#domain/documents/kind.ts';
import { childrenOf, partIdOf } from '#domain/documents/parts.ts';
import styles from './copy-outline.module.css';

/** Every word in a document of any kind, as a nested list. */
export function CopyOutline({
  kind,
  doc,
  holder,
}: {
  kind: AnyKind;
  doc: Doc;
  holder: Holder;
}): ReactElement {
  const { i18n } = useLingui();
  const { titleOf, nameOf } = useDocumentNames();
  const fields = Object.entries(kind.fields).filter(
    ([field]) => field !== 'name' && !sameValue(holder[field], null),
  );
  const conflicts = doc.conflicts.filter(({ partId }) => partId === partIdOf(holder));
  return (
    <div className={styles.outline}>
      <p>
        <bdi>{isPart(holder) ? nameOf(kind, holder) : titleOf(kind, doc)}</bdi>
      </p>
      {fields.map(([field, label]) => (
        <Hint key={field}>
          {i18n._(label)}: <FieldValue value={holder[field]} />
        </Hint>
      ))}
      {conflicts.map(({ value }, index) => (
        <Hint key={index}>
          <Trans>Other version:</Trans> <FieldValue value={value} />
        </Hint>
      ))}
      {childrenOf(kind.lists, holder).map((part) => (
        <CopyOutline key={part.id} kind={kind} doc={doc} holder={part} />
      ))}
    </div>
  );
}

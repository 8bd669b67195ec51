import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { Stack } from '#client/ui/layout.tsx';
import { reveal } from '#client/ui/reveal.ts';
import { useDocumentNames } from '#client/widgets/documents/use-document-names.ts';
import type { Doc } from '#domain/documents/envelope.ts';
import type { AnyKind } from '#domain/documents/kind.ts';
import { openConflicts } from '#domain/documents/open-conflicts.ts';
import { descendantsOf } from '#domain/documents/parts.ts';

/** Leads to a document's first conflict and, where its screen can open at a part, to each other one. */
export function ConflictLinks({ kind, doc }: { kind: AnyKind; doc: Doc }): ReactElement {
  const { titleOf, nameOf } = useDocumentNames();
  const ids = new Set(openConflicts(doc).map(({ partId }) => partId));
  const parts = kind.opensAtParts
    ? descendantsOf(kind.lists, doc.data).filter(({ id }) => ids.has(id))
    : [];
  const first = ids.has(null) ? undefined : parts[0];
  const to = kind.link(doc.id);
  const showCard = (): void =>
    reveal(() => document.querySelector(`[data-conflict="${CSS.escape(doc.id)}"]`));
  return (
    <Stack>
      <Link to={to} hash={first?.id} onClick={first ? undefined : showCard}>
        <bdi>{titleOf(kind, doc)}</bdi>
      </Link>
      {ids.size > 1 &&
        parts.map((part) => (
          <Link key={part.id} to={to} hash={part.id}>
            · <bdi>{nameOf(kind, part)}</bdi>
          </Link>
        ))}
    </Stack>
  );
}

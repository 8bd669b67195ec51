import { createContext, type ReactElement, type ReactNode, use, useMemo } from 'react';
import { permissionIn, type Shown } from '#client/offline/views.ts';
import { useOwnerName } from '#client/widgets/sharing/use-owner-name.ts';
import type { Conflict } from '#domain/documents/envelope.ts';

interface Scope {
  documentId: string;
  kindName: string;
  conflicts: Conflict[];
  /** False for a document that is shared with the user for reading only. */
  canEdit: boolean;
  ownerId: string;
  /** What a recipient calls the owner. */
  ownerName: string;
}

const ScopeContext = createContext<Scope | undefined>(undefined);

/** Tells the fields below which document they edit. It does not change when the data does. */
export function DocumentScope({
  doc,
  children,
}: {
  doc: Shown;
  children: ReactNode;
}): ReactElement {
  const { id, kind, conflicts, ownerId } = doc;
  const ownerName = useOwnerName(doc.access?.owner);
  const canEdit = permissionIn(doc) !== 'read';
  const scope = useMemo(
    () => ({ documentId: id, kindName: kind, conflicts, canEdit, ownerId, ownerName }),
    [id, kind, conflicts, canEdit, ownerId, ownerName],
  );
  return <ScopeContext value={scope}>{children}</ScopeContext>;
}

export function useDocumentScope(): Scope {
  const scope = use(ScopeContext);
  if (!scope) throw new Error('A document field was drawn outside a DocumentScope');
  return scope;
}

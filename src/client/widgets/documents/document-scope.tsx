import { createContext, type ReactElement, type ReactNode, use, useMemo } from 'react';
import { permissionIn, type Shown } from '#client/offline/views.ts';
import type { Conflict } from '#domain/documents/envelope.ts';

interface Scope {
  documentId: string;
  kindName: string;
  conflicts: Conflict[];
  /** False for a document that is shared with the user for reading only. */
  canEdit: boolean;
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
  const { id, kind, conflicts } = doc;
  const canEdit = permissionIn(doc) !== 'read';
  const scope = useMemo(
    () => ({ documentId: id, kindName: kind, conflicts, canEdit }),
    [id, kind, conflicts, canEdit],
  );
  return <ScopeContext value={scope}>{children}</ScopeContext>;
}

export function useDocumentScope(): Scope {
  const scope = use(ScopeContext);
  if (!scope) throw new Error('A document field was drawn outside a DocumentScope');
  return scope;
}

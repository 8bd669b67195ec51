import { createContext, type ReactElement, type ReactNode, use, useMemo } from 'react';
import type { Conflict, Doc } from '#domain/documents/envelope.ts';

interface Scope {
  documentId: string;
  kindName: string;
  conflicts: Conflict[];
}

const ScopeContext = createContext<Scope | undefined>(undefined);

/** Tells the fields below which document they edit. It does not change when the data does. */
export function DocumentScope({ doc, children }: { doc: Doc; children: ReactNode }): ReactElement {
  const { id, kind, conflicts } = doc;
  const scope = useMemo(
    () => ({ documentId: id, kindName: kind, conflicts }),
    [id, kind, conflicts],
  );
  return <ScopeContext value={scope}>{children}</ScopeContext>;
}

export function useDocumentScope(): Scope {
  const scope = use(ScopeContext);
  if (!scope) throw new Error('A document field was drawn outside a DocumentScope');
  return scope;
}

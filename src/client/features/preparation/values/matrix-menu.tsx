import { useLingui } from '@lingui/react/macro';
import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ShownAs } from '#client/data/use-documents.ts';
import { useOpened } from '#client/data/use-opened.ts';
import { permissionIn } from '#client/offline/views.ts';
import { DocumentMenu } from '#client/widgets/documents/document-menu.tsx';
import { deleteMatrix } from '#domain/preparation/values/commands.ts';
import type { Matrix } from '#domain/preparation/values/matrix.ts';
import { useDelete } from '../use-delete.ts';

export function MatrixMenu({ doc }: { doc: ShownAs<Matrix> }): ReactElement {
  const { t } = useLingui();
  const { show } = useOpened();
  const remove = useDelete(doc, deleteMatrix, { valueId: doc.id });
  const edit = { label: t`Edit`, icon: Pencil, run: () => show(doc.id, 'edit') };
  return (
    <DocumentMenu doc={doc} items={[permissionIn(doc) !== 'read' && edit]} onDelete={remove} />
  );
}

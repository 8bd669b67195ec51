import { useLingui } from '@lingui/react/macro';
import { List, Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ShownAs } from '#client/data/use-documents.ts';
import { useOpened } from '#client/data/use-opened.ts';
import { permissionIn } from '#client/offline/views.ts';
import { DocumentMenu } from '#client/widgets/documents/document-menu.tsx';
import { deleteVision } from '#domain/preparation/visions/commands.ts';
import type { Vision } from '#domain/preparation/visions/vision.ts';
import { useDelete } from '../use-delete.ts';

export function VisionMenu({ doc }: { doc: ShownAs<Vision> }): ReactElement {
  const { t } = useLingui();
  const { show } = useOpened();
  const remove = useDelete(doc, deleteVision, { wishId: doc.id });
  const items = [
    permissionIn(doc) !== 'read' && {
      label: t`Edit`,
      icon: Pencil,
      run: () => show(doc.id, 'edit'),
    },
    { label: t`All wishes`, icon: List, run: () => show(doc.id, 'all') },
  ];
  return <DocumentMenu doc={doc} items={items} onDelete={remove} />;
}

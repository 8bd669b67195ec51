import { useLingui } from '@lingui/react/macro';
import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ShownAs } from '#client/data/use-documents.ts';
import { useOpened } from '#client/data/use-opened.ts';
import { permissionIn } from '#client/offline/views.ts';
import { DocumentMenu } from '#client/widgets/documents/document-menu.tsx';
import { deleteMission } from '#domain/preparation/missions/commands.ts';
import type { Mission } from '#domain/preparation/missions/mission.ts';
import { useDelete } from '../use-delete.ts';

export function MissionMenu({ doc }: { doc: ShownAs<Mission> }): ReactElement {
  const { t } = useLingui();
  const { show } = useOpened();
  const remove = useDelete(doc, deleteMission, { missionId: doc.id });
  const edit = { label: t`Edit`, icon: Pencil, run: () => show(doc.id, 'edit') };
  return (
    <DocumentMenu doc={doc} items={[permissionIn(doc) !== 'read' && edit]} onDelete={remove} />
  );
}

import { Trans } from '@lingui/react/macro';
import { ArchiveRestore } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { permissionIn, type Shown } from '#client/offline/views.ts';
import { Button } from '#client/ui/button.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { archivePlan } from '#domain/plans/commands.ts';

export function ArchivedNotice({ doc }: { doc: Shown }): ReactElement {
  const { run } = useCommands();
  const back = permissionIn(doc) === 'owner' && (
    <Button
      icon={ArchiveRestore}
      onClick={() => run(archivePlan, { planId: doc.id, archived: false })}
    >
      <Trans>Bring it back</Trans>
    </Button>
  );
  return (
    <Notice actions={back}>
      <Trans>This plan is archived. It is not in Today, and its history still counts.</Trans>
    </Notice>
  );
}

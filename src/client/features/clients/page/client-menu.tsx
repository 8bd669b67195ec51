import { Trans, useLingui } from '@lingui/react/macro';
import { useNavigate } from '@tanstack/react-router';
import { Merge, Split, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { ConfirmDialog } from '#client/ui/dialog.tsx';
import { Menu, type MenuItem } from '#client/ui/menu.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { useRoster, useSteps } from '#client/widgets/clients/use-roster.ts';
import { deleteClient } from '#domain/clients/commands.ts';
import { canJoin } from '#domain/clients/regroup.ts';
import type { RosterEntry } from '#domain/clients/roster.ts';
import { deleteSession } from '#domain/communication/therapy/commands.ts';
import { restoreDocument } from '#domain/documents/commands.ts';
import { JoinDialog, SplitDialog } from './regroup-dialogs.tsx';

interface ClientMenuProps {
  entry: RosterEntry;
  /** Those that come first. */
  items: (MenuItem | false)[];
}

export function ClientMenu({ entry, items }: ClientMenuProps): ReactElement {
  const { t } = useLingui();
  const [runSteps, navigate] = [useSteps(), useNavigate()];
  const others = useRoster().filter((other) => canJoin(entry, other));
  const [dialog, setDialog] = useState<'split' | 'join' | 'delete'>();
  const close = (): void => setDialog(undefined);
  const { name, record, sessions, programmes } = entry;
  const owned = record ? [record, ...sessions] : sessions;

  function remove(): void {
    const deletions = owned.map(({ id }) =>
      id === record?.id
        ? { command: deleteClient, args: { clientId: id } }
        : { command: deleteSession, args: { sessionId: id } },
    );
    if (!runSteps(deletions)) return;
    const restores = owned.map(({ id }) => ({
      command: restoreDocument,
      args: { documentId: id },
    }));
    showToast(t`Deleted “${name}”`, { action: { label: t`Undo`, run: () => runSteps(restores) } });
    void navigate({ to: '/clients', replace: true });
  }

  const own = [
    sessions.length > 0 && {
      label: t`Split off sessions`,
      icon: Split,
      run: () => setDialog('split'),
    },
    others.length > 0 && {
      label: t`Join with another client`,
      icon: Merge,
      run: () => setDialog('join'),
    },
    owned.length > 0 && {
      label: t`Delete`,
      icon: Trash2,
      danger: true,
      run: () => setDialog('delete'),
    },
  ];
  return (
    <>
      <Menu label={t`Options for ${name}`} items={[...items, ...own]} />
      {dialog === 'split' && <SplitDialog entry={entry} onClose={close} />}
      {dialog === 'join' && <JoinDialog entry={entry} others={others} onClose={close} />}
      {dialog === 'delete' && (
        <ConfirmDialog
          title={t`Delete this client?`}
          action={t`Delete`}
          onConfirm={remove}
          onClose={close}
        >
          <Trans>Your notes and sessions will stay in the trash for 30 days.</Trans>{' '}
          {programmes.length > 0 && (
            <Trans>Programmes stay listed until you stop following them.</Trans>
          )}
        </ConfirmDialog>
      )}
    </>
  );
}

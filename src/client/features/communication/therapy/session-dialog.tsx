import { useLingui } from '@lingui/react/macro';
import { UserRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { newId } from '#client/data/device.ts';
import { useCommands } from '#client/data/use-commands.ts';
import type { ShownAs } from '#client/data/use-documents.ts';
import { ButtonLink } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Stack } from '#client/ui/layout.tsx';
import { Select } from '#client/ui/select.tsx';
import { ClientOptions } from '#client/widgets/clients/client-options.tsx';
import { useRoster, useSteps } from '#client/widgets/clients/use-roster.ts';
import { SessionList } from '#client/widgets/communication/session-list.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { DocumentField } from '#client/widgets/documents/document-field.tsx';
import { DocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { moving, saving } from '#domain/clients/regroup.ts';
import { findClient } from '#domain/clients/roster.ts';
import { editSession } from '#domain/communication/therapy/commands.ts';
import { type Session, sessionName, sessionNote } from '#domain/communication/therapy/session.ts';

interface SessionDialogProps {
  doc: ShownAs<Session>;
  onClose: () => void;
}

export function SessionDialog({ doc, onClose }: SessionDialogProps): ReactElement {
  const { t } = useLingui();
  const { id: sessionId, data } = doc;
  const { submit } = useCommands(sessionId);
  const [roster, runSteps] = [useRoster(), useSteps()];
  const client = findClient(roster, sessionId);
  const progress = t`Progress with this person`;

  function move(id: string): void {
    const other = findClient(roster, id);
    if (!other) return;
    const { clientId, steps } = saving(other, newId);
    runSteps([...steps, ...moving([doc], clientId)]);
  }

  return (
    <Dialog title={t`Therapy session`} onClose={onClose}>
      <DocumentScope doc={doc}>
        <DocumentField
          holderId={sessionId}
          field="name"
          label={t`Client’s name`}
          value={data.name}
          schema={sessionName}
          onSave={(name, was) => submit(editSession, { sessionId, name, was })}
        />
        <DocumentField
          holderId={sessionId}
          field="note"
          type="long"
          label={t`Note`}
          value={data.note}
          schema={sessionNote}
          onSave={(note, was) => submit(editSession, { sessionId, note, was })}
        />
        <Conflicts of={data} />
      </DocumentScope>
      {roster.length > 1 && (
        <Select
          label={t`Which client?`}
          value={client?.id}
          onChange={({ target }) => move(target.value)}
        >
          <ClientOptions entries={roster} />
        </Select>
      )}
      {client && (
        <Stack tight>
          <h3>{progress}</h3>
          <SessionList label={progress} sessions={client.sessions} currentId={sessionId} />
          <ButtonLink to="/clients/$id" params={{ id: client.id }} icon={UserRound}>
            {t`The client’s page`}
          </ButtonLink>
        </Stack>
      )}
    </Dialog>
  );
}

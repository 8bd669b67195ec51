import { Trans, useLingui } from '@lingui/react/macro';
import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { newId } from '#client/data/device.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { Button } from '#client/ui/button.tsx';
import { Card, Hint } from '#client/ui/layout.tsx';
import { useSteps } from '#client/widgets/clients/use-roster.ts';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { DocumentField } from '#client/widgets/documents/document-field.tsx';
import { DocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { clientFields } from '#domain/clients/client.ts';
import { editClient } from '#domain/clients/commands.ts';
import { saving } from '#domain/clients/regroup.ts';
import type { RosterEntry } from '#domain/clients/roster.ts';

/** What the practitioner keeps of a client. */
export function RecordCard({ entry }: { entry: RosterEntry }): ReactElement {
  const { t } = useLingui();
  const { submit } = useCommands();
  const runSteps = useSteps();
  const { record } = entry;
  const save = (): boolean => runSteps(saving(entry, newId).steps);
  const fieldOf = (field: 'name' | 'email' | 'note', label: string): ReactElement | undefined =>
    record && (
      <DocumentField
        {...{ field, label }}
        holderId={record.id}
        type={field === 'note' ? 'long' : 'text'}
        value={record.data[field]}
        schema={clientFields[field]}
        onSave={(value, was) =>
          save() && submit(editClient, { clientId: record.id, [field]: value, was })
        }
      />
    );
  return (
    <Card aria-label={t`Details`}>
      <h2>{t`Details`}</h2>
      <Hint>
        <Trans>Only you see this record. An address is needed only to give programmes.</Trans>
      </Hint>
      {record ? (
        <DocumentScope key={record.id} doc={record}>
          {fieldOf('note', t`Note`)}
          {fieldOf('name', t`Name`)}
          {fieldOf('email', t`E-mail`)}
          {(entry.account ?? record.data.accountId) && <Hint>{t`Linked to an account.`}</Hint>}
          <Conflicts of={record.data} />
        </DocumentScope>
      ) : (
        <Button icon={Pencil} onClick={save}>
          <Trans>Add notes or an address</Trans>
        </Button>
      )}
    </Card>
  );
}

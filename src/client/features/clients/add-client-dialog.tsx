import { Trans, useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { newId } from '#client/data/device.ts';
import { errorText } from '#client/data/error-text.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { useSharedDraft } from '#client/data/use-draft.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Form } from '#client/ui/form.tsx';
import { Hint } from '#client/ui/layout.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { useRoster } from '#client/widgets/clients/use-roster.ts';
import { checkText } from '#client/widgets/documents/check-text.ts';
import { AppError, attempt } from '#domain/app-error.ts';
import { clientFields } from '#domain/clients/client.ts';
import { createClient } from '#domain/clients/commands.ts';

const typed = v.object({ name: v.string(), email: v.string() });

export function AddClientDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const { run } = useCommands();
  const roster = useRoster();
  const [draft = { name: '', email: '' }, store] = useSharedDraft('new-client', typed);
  const [tried, setTried] = useState(false);
  const name = attempt(() => checkText(clientFields.name, draft.name, t`Name`));
  const email = attempt(() => checkText(clientFields.email, draft.email, t`E-mail`));
  const isTaken = roster.some((one) => one.record && one.email !== null && one.email === email);
  const errorOf = (value: unknown): string | undefined =>
    tried && value instanceof AppError ? errorText(value) : undefined;

  function change(changes: Partial<typeof draft>): void {
    const next = { ...draft, ...changes };
    const text = `${next.name} ${next.email}`.trim();
    store(next.name || next.email ? next : undefined, { label: t`Client`, text });
  }
  function add(): void {
    setTried(true);
    if (name instanceof AppError || email instanceof AppError || isTaken) return;
    if (!run(createClient, { id: newId(), name, email })) return;
    store(undefined);
    showToast(t`Added client “${name}”`);
    onClose();
  }

  return (
    <Dialog title={t`Add a client`} onClose={onClose}>
      <Form onSubmit={add}>
        <TextField
          label={t`Name`}
          autoComplete="off"
          data-autofocus
          value={draft.name}
          error={errorOf(name)}
          onChange={({ target }) => change({ name: target.value })}
        />
        <TextField
          label={t`E-mail`}
          inputMode="email"
          dir="ltr"
          autoComplete="off"
          autoCapitalize="none"
          value={draft.email}
          error={isTaken ? t`This address is already added.` : errorOf(email)}
          onChange={({ target }) => change({ email: target.value })}
        />
        <Hint>
          <Trans>Only you see this record. An address is needed only to give programmes.</Trans>
        </Hint>
        <Button type="submit" variant="primary">
          <Trans>Add</Trans>
        </Button>
      </Form>
    </Dialog>
  );
}

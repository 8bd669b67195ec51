import { Trans, useLingui } from '@lingui/react/macro';
import { useNavigate } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { newId } from '#client/data/device.ts';
import { errorText } from '#client/data/error-text.ts';
import { useDraft } from '#client/data/use-draft.ts';
import { formatDate } from '#client/i18n/format-date.ts';
import { isolated } from '#client/i18n/isolated.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import { Checkbox } from '#client/ui/checkbox.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Form } from '#client/ui/form.tsx';
import { Hint } from '#client/ui/layout.tsx';
import { Select } from '#client/ui/select.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { ClientOptions } from '#client/widgets/clients/client-options.tsx';
import { useSteps } from '#client/widgets/clients/use-roster.ts';
import { CaseName } from '#client/widgets/communication/case-name.tsx';
import { checkText } from '#client/widgets/documents/check-text.ts';
import { AppError, attempt } from '#domain/app-error.ts';
import { clientFields } from '#domain/clients/client.ts';
import { joining, type Regrouping, splitting } from '#domain/clients/regroup.ts';
import type { RosterEntry } from '#domain/clients/roster.ts';
import styles from '../clients.module.css';

interface RegroupProps {
  entry: RosterEntry;
  onClose: () => void;
}

/** Runs a regrouping, and shows the client that came of it. Returns whether it ran. */
function useRegroup(onClose: () => void): (regrouping: Regrouping) => boolean {
  const { t } = useLingui();
  const [runSteps, navigate] = [useSteps(), useNavigate()];
  return ({ clientId: id, steps }) => {
    if (!runSteps(steps)) return false;
    showToast(t`Saved`);
    onClose();
    void navigate({ to: '/clients/$id', params: { id }, replace: true });
    return true;
  };
}

const text = v.string();

export function SplitDialog({ entry, onClose }: RegroupProps): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const regroup = useRegroup(onClose);
  const [typed = entry.name, type] = useDraft(`${entry.id}.split`, text);
  const [ids, setIds] = useState<string[]>([]);
  const label = t`The new client’s name`;
  const name = attempt(() => checkText(clientFields.name, typed, label));
  const taken = entry.sessions.filter(({ id }) => ids.includes(id));
  function split(): void {
    if (name instanceof AppError || taken.length === 0) return;
    if (regroup(splitting(entry, taken, name, newId))) type(undefined);
  }
  return (
    <Dialog title={t`Split off sessions`} onClose={onClose}>
      <Form onSubmit={split}>
        <Hint>
          <Trans>Which sessions were with someone else?</Trans>
        </Hint>
        <ul aria-label={t`Sessions`}>
          {entry.sessions.map(({ id, data }) => (
            <li key={id}>
              <Checkbox
                label={isolated(formatDate(data.date, locale))}
                checked={ids.includes(id)}
                onChange={(on) => setIds(on ? [...ids, id] : ids.filter((one) => one !== id))}
              />
              <Hint className={styles.text}>
                <CaseName id={data.caseId} /> {data.note && '·'} <bdi>{data.note}</bdi>
              </Hint>
            </li>
          ))}
        </ul>
        <TextField
          label={label}
          value={typed}
          error={name instanceof AppError ? errorText(name) : undefined}
          onChange={({ target }) => type(target.value)}
        />
        <Button type="submit" variant="primary" disabled={taken.length === 0}>
          <Trans>Save</Trans>
        </Button>
      </Form>
    </Dialog>
  );
}

export function JoinDialog({
  entry,
  others,
  onClose,
}: RegroupProps & { others: RosterEntry[] }): ReactElement {
  const { t } = useLingui();
  const regroup = useRegroup(onClose);
  const [otherId, setOtherId] = useState('');
  const other = others.find(({ id }) => id === otherId);
  const { name } = entry;
  return (
    <Dialog title={t`Join with another client`} onClose={onClose}>
      <Form onSubmit={() => other && regroup(joining(entry, other, newId))}>
        <Select
          label={t`Which client?`}
          value={otherId}
          onChange={({ target }) => setOtherId(target.value)}
        >
          {!other && <option value="" />}
          <ClientOptions entries={others} />
        </Select>
        <Hint>
          <Trans>Their sessions, notes and programmes move to “{name}”.</Trans>
        </Hint>
        <Button type="submit" variant="primary" disabled={!other}>
          <Trans>Save</Trans>
        </Button>
      </Form>
    </Dialog>
  );
}

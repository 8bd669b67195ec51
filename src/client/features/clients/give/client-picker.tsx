import { Trans, useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { Checkbox } from '#client/ui/checkbox.tsx';
import { Rows, Stack } from '#client/ui/layout.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { SearchBox } from '#client/widgets/catalogue/search-box.tsx';
import { type CalendarDate, isCalendarDate } from '#domain/calendar-date.ts';
import { matching } from '#domain/clients/roster-order.ts';
import type { RosterEntry } from '#domain/clients/roster.ts';
import styles from '../clients.module.css';

/** A shorter list is quicker to read than to search. */
const SEARCH_FROM = 10;

/** For each chosen client's id, her own start date, or null for everyone's. */
export type Chosen = ReadonlyMap<string, string | null>;

interface ClientPickerProps {
  entries: RosterEntry[];
  chosen: Chosen;
  startOn: CalendarDate;
  onChange: (chosen: Chosen) => void;
}

export function ClientPicker({
  entries,
  chosen,
  startOn,
  onChange,
}: ClientPickerProps): ReactElement {
  const { t } = useLingui();
  const [query, setQuery] = useState('');
  const found = matching(entries, query);
  const reachable = found.filter(({ email }) => email);
  function choose(some: RosterEntry[], isChosen: boolean): void {
    const next = new Map(chosen);
    for (const { id } of some) {
      if (isChosen) next.set(id, chosen.get(id) ?? null);
      else next.delete(id);
    }
    onChange(next);
  }
  return (
    <Stack tight>
      {entries.length >= SEARCH_FROM && (
        <SearchBox label={t`Search the clients`} query={query} onChange={setQuery} />
      )}
      {reachable.length > 1 && (
        <Checkbox
          label={t`All of these`}
          checked={reachable.every(({ id }) => chosen.has(id))}
          onChange={(all) => choose(reachable, all)}
        />
      )}
      <Rows aria-label={t`Clients`}>
        {found.map((entry) => {
          const { id, name, email } = entry;
          const date = chosen.get(id) ?? startOn;
          return (
            <li key={id} className={styles.pick}>
              <div>
                <Checkbox
                  label={name}
                  checked={chosen.has(id)}
                  disabled={!email}
                  onChange={(on) => choose([entry], on)}
                />
                <p className={styles.address}>
                  {email ? <bdi dir="ltr">{email}</bdi> : <Trans>No e-mail address</Trans>}
                </p>
              </div>
              {chosen.has(id) && (
                <TextField
                  type="date"
                  dir="ltr"
                  label={t`Start date for ${name}`}
                  hideLabel
                  value={date}
                  error={isCalendarDate(date) ? undefined : t`Choose a date.`}
                  onChange={({ target }) => onChange(new Map(chosen).set(id, target.value))}
                />
              )}
            </li>
          );
        })}
      </Rows>
    </Stack>
  );
}

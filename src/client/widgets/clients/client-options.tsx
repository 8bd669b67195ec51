import type { ReactElement } from 'react';
import { formatDate } from '#client/i18n/format-date.ts';
import { isolated } from '#client/i18n/isolated.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { byName } from '#domain/clients/roster-order.ts';
import type { RosterEntry } from '#domain/clients/roster.ts';

/** A select's clients. An address, or the day of her last session, tells namesakes apart. */
export function ClientOptions({ entries }: { entries: RosterEntry[] }): ReactElement[] {
  const locale = useLocale();
  return entries.toSorted(byName(locale)).map(({ id, name, email, sessions }) => {
    const date = sessions.at(-1)?.data.date;
    return (
      <option key={id} value={id}>
        {[name, email ?? (date && formatDate(date, locale))]
          .flatMap((text) => (text ? isolated(text) : []))
          .join(' · ')}
      </option>
    );
  });
}

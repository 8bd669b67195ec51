import { personOf } from '../communication/therapy/archive.ts';
import type { Locale } from '../locale.ts';
import type { RosterEntry } from './roster.ts';
import type { Standing } from './standing.ts';

export type RosterRow = RosterEntry & Standing;

export const rosterOrders = ['attention', 'name', 'activity', 'session'] as const;
export type RosterOrder = (typeof rosterOrders)[number];

function concernsOf({ overdue, isSlipping, isQuiet }: Standing): number {
  return Number(overdue > 0) + Number(isSlipping) + Number(isQuiet);
}

const shareKept = ({ kept, due }: Standing): number => (due ? kept / due : 1);

const orders: Record<RosterOrder, (a: Standing, b: Standing) => number> = {
  // Someone who has written waits for an answer.
  attention: (a, b) =>
    Math.sign(b.unread) - Math.sign(a.unread) ||
    concernsOf(b) - concernsOf(a) ||
    b.overdue - a.overdue ||
    shareKept(a) - shareKept(b),
  name: () => 0,
  activity: (a, b) => (b.activeAt ?? 0) - (a.activeAt ?? 0),
  session: (a, b) => (b.lastSession ?? '').localeCompare(a.lastSession ?? ''),
};

export function byName(locale: Locale): (a: RosterEntry, b: RosterEntry) => number {
  const { compare } = new Intl.Collator(locale, { numeric: true });
  return (a, b) => compare(a.name, b.name);
}

/** Equals go by name. */
export function ordered(rows: RosterRow[], order: RosterOrder, locale: Locale): RosterRow[] {
  const named = byName(locale);
  return rows.toSorted((a, b) => orders[order](a, b) || named(a, b));
}

/** The query is of her name, her address, the notes on her, and her programmes' names. */
export function matching<Entry extends RosterEntry>(entries: Entry[], query: string): Entry[] {
  const wanted = personOf(query);
  if (!wanted) return entries;
  return entries.filter(({ name, email, record, programmes }) =>
    [name, email, record?.data.note, ...programmes.map(({ data }) => data.name)].some(
      (text) => text && personOf(text).includes(wanted),
    ),
  );
}

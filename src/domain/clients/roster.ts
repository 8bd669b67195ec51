import { latestFirst, personOf } from '../communication/therapy/archive.ts';
import { sessions as sessionKind } from '../communication/therapy/kind.ts';
import type { Session } from '../communication/therapy/session.ts';
import type { Doc } from '../documents/envelope.ts';
import { groupBy } from '../group-by.ts';
import { plans } from '../plans/kind.ts';
import type { Plan } from '../plans/plan.ts';
import type { Person } from '../sharing/share.ts';
import type { Access } from '../sync/protocol.ts';
import type { Client } from './client.ts';
import { clients } from './kind.ts';

type Held = Doc & { access?: Access };
export type Programme = Held & Doc<Plan>;

/** A client with all that is hers. One who has only sessions or programmes has no record yet. */
export interface RosterEntry {
  /** Her record's, or else her account's or her first session's. */
  id: string;
  name: string;
  /** Her account's address if she has a programme, or else her record's. */
  email: string | null;
  record?: Doc<Client>;
  account?: Person;
  /** The earliest first. */
  sessions: Doc<Session>[];
  /** Her plans that are followed, the latest first. */
  programmes: Programme[];
}

/**
 * Every client. A session that names no record goes by its name: to the one record that had this name
 * when it was made, or else to the other such sessions. So a new client never gets a namesake's past.
 */
export function rosterOf(documents: Iterable<Held>): RosterEntry[] {
  const live = [...documents]
    .filter(({ deletedAt }) => deletedAt === null)
    .sort((a, b) => a.createdAt - b.createdAt || (a.id < b.id ? -1 : 1));
  const saved = live.filter(clients.holds).map((record) => {
    const { name, email } = record.data;
    return { id: record.id, name, email, record, sessions: [], programmes: [] };
  });
  const entries = new Map<string, RosterEntry>(saved.map((entry) => [entry.id, entry]));
  function entryAt(key: string, id: string): RosterEntry {
    const entry = entries.get(key) ?? { id, name: '', email: null, sessions: [], programmes: [] };
    entries.set(key, entry);
    return entry;
  }

  const named = groupBy(saved, ({ name }) => personOf(name));
  function keyOf({ createdAt, data: { clientId, name } }: Doc<Session>): string {
    if (clientId) return clientId;
    const person = personOf(name);
    const [only, other] =
      named.get(person)?.filter((one) => one.record.createdAt < createdAt) ?? [];
    return only && !other ? only.id : `name ${person}`;
  }
  for (const session of latestFirst(live.filter(sessionKind.holds)).reverse()) {
    const entry = entryAt(keyOf(session), session.id);
    entry.sessions.push(session);
    if (!entry.record) entry.name = session.data.name;
  }

  const linked = groupBy(saved, ({ record: { data } }) => data.accountId ?? data.email);
  for (const plan of live.filter(plans.holds)) {
    if (!plan.access?.followed) continue;
    const account = plan.access.owner;
    const [{ id } = account] = linked.get(account.id) ?? linked.get(account.email) ?? [];
    const entry = entryAt(id, id);
    entry.programmes.unshift(plan);
    Object.assign(entry, { account, email: account.email, name: entry.name || account.name });
  }
  return [...entries.values()];
}

/** The client who has this id, or had it before she got a record. */
export function findClient(roster: RosterEntry[], id: string): RosterEntry | undefined {
  return (
    roster.find((entry) => entry.id === id) ??
    roster.find(({ account, sessions }) => [account, ...sessions].some((one) => one?.id === id))
  );
}

/** Those who go by this name, however it is spelled. */
export function namesakes(roster: RosterEntry[], name: string): RosterEntry[] {
  const person = personOf(name);
  return roster.filter((entry) => personOf(entry.name) === person);
}

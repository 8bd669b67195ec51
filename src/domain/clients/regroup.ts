import { editSession } from '../communication/therapy/commands.ts';
import type { Command } from '../documents/command.ts';
import type { Holder } from '../documents/envelope.ts';
import { createClient, deleteClient, editClient } from './commands.ts';
import type { RosterEntry } from './roster.ts';

export interface Step {
  command: Command<Holder>;
  args: Holder;
}

/** A client's record, and the commands to run, in order, for it to be as asked. */
export interface Regrouping {
  clientId: string;
  steps: Step[];
}

type Sessions = RosterEntry['sessions'];

export function moving(sessions: Sessions, clientId: string): Step[] {
  return sessions
    .filter(({ data }) => data.clientId !== clientId)
    .map(({ id }) => ({ command: editSession, args: { sessionId: id, clientId } }));
}

/** Gives a client a record that her sessions name, so that they stay hers whatever she is called. */
export function saving(entry: RosterEntry, newId: () => string): Regrouping {
  const { name, email, record, account, sessions } = entry;
  const clientId = record?.id ?? newId();
  const args = { id: clientId, name, email, accountId: account?.id };
  const made = record ? [] : [{ command: createClient, args }];
  return { clientId, steps: [...made, ...moving(sessions, clientId)] };
}

/** Takes some of a client's sessions to a new client. */
export function splitting(
  from: RosterEntry,
  taken: Sessions,
  name: string,
  newId: () => string,
): Regrouping {
  const clientId = newId();
  const rest = saving(
    { ...from, sessions: from.sessions.filter((one) => !taken.includes(one)) },
    newId,
  );
  const made = { command: createClient, args: { id: clientId, name } };
  return { clientId, steps: [made, ...rest.steps, ...moving(taken, clientId)] };
}

function accountIdOf({ account, record }: RosterEntry): string | undefined {
  return account?.id ?? record?.data.accountId ?? undefined;
}

/** Two accounts are two people. */
export function canJoin(a: RosterEntry, b: RosterEntry): boolean {
  const [first, second] = [accountIdOf(a), accountIdOf(b)];
  return a.id !== b.id && (!first || !second || first === second);
}

/** Brings all that is `other`'s to `kept`. A second address goes into the notes. */
export function joining(kept: RosterEntry, other: RosterEntry, newId: () => string): Regrouping {
  const { clientId, steps } = saving(kept, newId);
  const both = [kept, other];
  const linked = both.find(accountIdOf);
  const email = linked?.email ?? kept.email ?? other.email;
  const spare = both.map((one) => one.email).filter((one) => one !== email);
  const note = [...both.map(({ record }) => record?.data.note), ...spare]
    .filter(Boolean)
    .join('\n\n');
  const was = {
    email: kept.record ? kept.record.data.email : kept.email,
    note: kept.record?.data.note,
  };
  const fields = { clientId, email, note, accountId: (linked && accountIdOf(linked)) ?? null, was };
  const gone = other.record ? [{ command: deleteClient, args: { clientId: other.id } }] : [];
  const edit = { command: editClient, args: fields };
  return { clientId, steps: [...steps, edit, ...moving(other.sessions, clientId), ...gone] };
}

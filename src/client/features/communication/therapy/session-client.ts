import { createClient } from '#domain/clients/commands.ts';
import { saving, type Step } from '#domain/clients/regroup.ts';
import { findClient, namesakes, type RosterEntry } from '#domain/clients/roster.ts';
import type { SessionDraft } from './session-draft.ts';

/** The choice of a new client whose name another has. */
export const NEW_CLIENT = 'new';

/** The client that a form's name and choice come to. A name that only one has needs no choice. */
export function chosenClient(
  roster: RosterEntry[],
  { name, clientId }: SessionDraft,
): RosterEntry | undefined {
  if (clientId) return findClient(roster, clientId);
  const [only, other] = namesakes(roster, name);
  return other ? undefined : only;
}

/** What makes a session its client's. Her name is enough while nobody else has it and she has no record. */
export function filing(
  roster: RosterEntry[],
  draft: SessionDraft,
  newId: () => string,
): { clientId?: string; steps: Step[] } {
  const client = chosenClient(roster, draft);
  const others = namesakes(roster, draft.name).filter((one) => one !== client);
  const goesByName =
    !client?.record && !client?.account && !client?.sessions.some(({ data }) => data.clientId);
  if (goesByName && others.length === 0) return { steps: [] };
  if (client) return saving(client, newId);
  const clientId = newId();
  return { clientId, steps: [{ command: createClient, args: { id: clientId, name: draft.name } }] };
}

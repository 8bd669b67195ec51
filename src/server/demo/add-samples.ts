import { applyChanges, type IncomingChange } from '../documents/apply-changes.ts';
import type { WriteContext } from '../documents/group-commit.ts';
import type { Write } from '../documents/save.ts';
import type { Services } from '../services.ts';
import { translators } from '../translate.ts';
import type { Sample } from './samples.ts';

/** What a demo account's own requests would run with. */
export async function actingAs(services: Services, email: string): Promise<WriteContext> {
  const found = services.db.selectFrom('users').selectAll().where('email', '=', email);
  const user = await found.executeTakeFirstOrThrow();
  const signIn = { id: 'demo', userId: user.id, deviceId: 'demo', deviceName: '' };
  return { ...services, caller: { user, signIn, subscribed: true }, i18n: translators.en };
}

export async function applySamples(
  context: WriteContext,
  changes: IncomingChange[],
): Promise<Write[]> {
  const { outcomes, writes } = await applyChanges(context, changes);
  const refused = outcomes.find((outcome) => outcome.status >= 400);
  if (refused) context.log.warn({ error: refused.error }, 'a demo sample was refused');
  return writes;
}

/** Each sample has a key, so it is added once: one that was deleted does not come back. */
export function addSamples(context: WriteContext, samples: Sample[]): Promise<Write[]> {
  const changes = samples.map(({ name, ...call }) => ({
    ...call,
    key: `sample ${name}`,
    identity: name,
  }));
  return applySamples(context, changes);
}

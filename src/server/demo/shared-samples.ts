import { kindNamed } from '#domain/documents/registry.ts';
import { applyChanges } from '../documents/apply-changes.ts';
import { shareWith } from '../features/sharing/grant.ts';
import type { Services } from '../services.ts';
import { translators } from '../translate.ts';
import { sharedSampleCalls } from './samples.ts';

/** The Admin's samples, each shared with the member when it is made: one that she left stays away. */
export async function addSharedSamples(services: Services): Promise<void> {
  const user = await services.db
    .selectFrom('users')
    .selectAll()
    .where('email', '=', 'admin@masar.test')
    .executeTakeFirstOrThrow();
  const signIn = { id: 'demo', userId: user.id, deviceId: 'demo', deviceName: '' };
  const context = { ...services, caller: { user, signIn, subscribed: true }, i18n: translators.en };
  const changes = sharedSampleCalls(services.now()).map(({ name, ...call }) => {
    return { ...call, key: `sample ${name}`, identity: name };
  });
  for (const { doc } of (await applyChanges(context, changes)).writes) {
    const entityName = kindNamed(doc.kind)?.sharedAs;
    if (!entityName) continue;
    const accessorEmails = ['member@masar.test'];
    await shareWith(services, user.id, {
      entityName,
      entityId: doc.id,
      accessorEmails,
      permission: 'read',
    });
  }
}

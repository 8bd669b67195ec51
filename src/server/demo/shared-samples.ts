import { kindNamed } from '#domain/documents/registry.ts';
import { shareWith } from '../features/sharing/grant.ts';
import type { Services } from '../services.ts';
import { actingAs, addSamples } from './add-samples.ts';
import { sharedSampleCalls } from './samples.ts';

/** The Admin's samples, each shared with the member when it is made: one that she left stays away. */
export async function addSharedSamples(services: Services): Promise<void> {
  const admin = await actingAs(services, 'admin@masar.test');
  for (const { doc } of await addSamples(admin, sharedSampleCalls(services.now()))) {
    const entityName = kindNamed(doc.kind)?.sharedAs;
    if (!entityName) continue;
    const accessorEmails = ['member@masar.test'];
    await shareWith(services, admin.caller.user.id, {
      entityName,
      entityId: doc.id,
      accessorEmails,
      permission: 'read',
    });
  }
}

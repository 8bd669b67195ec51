import { enabledUsers, type UserRow } from '../../auth/users.ts';
import { sendEmail } from '../../mail/email.ts';
import type { Services } from '../../services.ts';
import { newOrderEmail } from './emails.ts';

function readAdmins({ db, config }: Services): Promise<UserRow[]> {
  return enabledUsers(db, config).selectAll().where('role', '=', 'admin').execute();
}

/** The customer's open apps move on, and so do the Admins' queues. */
export async function announceOrder(services: Services, userId: string | null): Promise<void> {
  const admins = (await readAdmins(services)).map(({ id }) => id);
  await services.pokes.send(userId ? [userId, ...admins] : admins, undefined, 'account');
}

export async function mailAdmins(services: Services, customerEmail: string): Promise<void> {
  for (const admin of await readAdmins(services)) {
    await sendEmail(services, admin, newOrderEmail(customerEmail));
  }
}

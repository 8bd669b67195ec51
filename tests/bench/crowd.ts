import { hashSync } from '@node-rs/argon2';
import { logIn } from '#tests/support/rest-client.ts';
import { query } from '#tests/support/stored.ts';

export const password = 'Bench-pass1!';

/** By name. PostgreSQL is measured where `TEST_DATABASE_URL` names a server. */
export const databases = {
  SQLite: '',
  ...(process.env.TEST_DATABASE_URL && { PostgreSQL: process.env.TEST_DATABASE_URL }),
};

/** Makes subscribers, and gives a REST client for each of their devices. */
export async function crowd(server, users, devicesEach = 1) {
  const hash = hashSync(password, { memoryCost: 8, timeCost: 1 });
  const emails = Array.from({ length: users }, (_, n) => `user${n}@example.test`);
  const rows = emails.map(
    (email) => `('${crypto.randomUUID()}', '${email}', 'User', '${hash}', 'member', 0, 4e12, 0)`,
  );
  const columns = 'id, email, name, password_hash, role, demo, subscription_ends_at, created_at';
  await query(server.env, `insert into users (${columns}) values ${rows.join()}`);
  const devices = [];
  for (const email of emails) {
    for (let n = 0; n < devicesEach; n += 1)
      devices.push(await logIn(server.fetch, { email, password }));
  }
  return devices;
}

export async function shareWith(owner, plan, recipients) {
  for (let at = 0; at < recipients.length; at += 50) {
    const accessorEmails = recipients.slice(at, at + 50).map(({ user }) => user.email);
    const share = {
      entityName: 'salplan',
      entityId: plan.id,
      permission: 'update',
      accessorEmails,
    };
    const { status, body } = await owner.post('/shared/bulk', share);
    if (status !== 201) throw new Error(body.message);
  }
}

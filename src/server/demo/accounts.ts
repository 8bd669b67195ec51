import { randomBytes } from 'node:crypto';
import { DAY_MS } from '#domain/limits.ts';
import { issueLinkToken } from '../auth/link-tokens.ts';
import { hashPassword, type UserRow } from '../auth/users.ts';
import { applyChanges } from '../documents/apply-changes.ts';
import type { Services } from '../services.ts';
import { StartupError } from '../startup-error.ts';
import { translators } from '../translate.ts';
import { addSampleVoice } from './sample-voice.ts';
import { sampleCalls } from './samples.ts';
import { addSharedSamples } from './shared-samples.ts';

const accounts = [
  { email: 'member@masar.test', name: 'Member', note: 'subscribed, with sample documents' },
  { email: 'friend@masar.test', name: 'Friend', note: 'subscribed, empty' },
  { email: 'guest@masar.test', name: 'Guest', note: 'no subscription' },
  { email: 'admin@masar.test', name: 'Admin', note: 'Admin' },
];

const SAUDI_ARABIA = 682;

export interface Demo {
  password: string;
  accounts: { email: string; note: string; token: string }[];
}

/** Each sample has a key, so it is added once: one that the member deleted does not come back. */
async function addSamples(services: Services, user: UserRow): Promise<void> {
  const signIn = { id: 'demo', userId: user.id, deviceId: 'demo', deviceName: '' };
  const changes = sampleCalls(services.now()).map(({ name, ...call }) => {
    return { ...call, key: `sample ${name}`, identity: name };
  });
  await addSampleVoice(services, user.id);
  const caller = { user, signIn, subscribed: true };
  const { outcomes } = await applyChanges({ ...services, caller, i18n: translators.en }, changes);
  const refused = outcomes.find((outcome) => outcome.status >= 400);
  if (refused) services.log.warn({ error: refused.error }, 'a demo sample was refused');
}

/** Makes the demo accounts if they are missing, and gives them this start's password. */
export async function prepareDemo(services: Services): Promise<Demo> {
  const { db, config, now, newId } = services;
  const password = config.MASAR_DEMO_PASSWORD ?? randomBytes(9).toString('base64url');
  const passwordHash = await hashPassword(password);
  const demo: Demo = { password, accounts: [] };
  for (const { email, name, note } of accounts) {
    const user = await db
      .insertInto('users')
      .values({
        id: newId(),
        email,
        name,
        passwordHash,
        role: name === 'Admin' ? 'admin' : 'member',
        demo: 1,
        phone: '+966500000000',
        countryId: SAUDI_ARABIA,
        subscriptionEndsAt: name === 'Guest' ? null : now() + 365 * DAY_MS,
        createdAt: now(),
      })
      .onConflict((conflict) =>
        conflict.column('email').doUpdateSet({ passwordHash }).where('users.demo', '=', 1),
      )
      .returningAll()
      .executeTakeFirst();
    if (!user) throw new StartupError(`--demo needs ${email}, which a real account has.`);
    if (name === 'Member') await addSamples(services, user);
    demo.accounts.push({
      email,
      note,
      token: await issueLinkToken(services, user.id, 'autologin'),
    });
  }
  await addSharedSamples(services);
  return demo;
}

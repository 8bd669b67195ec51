import { randomBytes } from 'node:crypto';
import { DAY_MS } from '#domain/limits.ts';
import { issueLinkToken } from '../auth/link-tokens.ts';
import { hashPassword } from '../auth/users.ts';
import type { Services } from '../services.ts';
import { StartupError } from '../startup-error.ts';
import { actingAs, addSamples } from './add-samples.ts';
import { addPractitionerSamples } from './practitioner-samples.ts';
import { addSampleVoice } from './sample-voice.ts';
import { sampleCalls } from './samples.ts';
import { addSharedSamples } from './shared-samples.ts';

const accounts = [
  { email: 'member@masar.test', name: 'Member', note: 'subscribed, with sample documents' },
  { email: 'friend@masar.test', name: 'Friend', note: 'subscribed, empty' },
  { email: 'guest@masar.test', name: 'Guest', note: 'no subscription' },
  { email: 'admin@masar.test', name: 'Admin', note: 'Admin' },
  {
    email: 'practitioner@masar.test',
    name: 'Practitioner',
    note: 'subscribed, with sample clients',
  },
  { email: 'client1@masar.test', name: 'Client 1', note: 'subscribed, on her programme' },
  { email: 'client2@masar.test', name: 'Client 2', note: 'subscribed, behind on it' },
];

const SAUDI_ARABIA = 682;

export interface Demo {
  password: string;
  accounts: { email: string; note: string; token: string }[];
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
    demo.accounts.push({
      email,
      note,
      token: await issueLinkToken(services, user.id, 'autologin'),
    });
  }
  const member = await actingAs(services, 'member@masar.test');
  await addSampleVoice(services, member.caller.user.id);
  await addSamples(member, sampleCalls(now()));
  await addSharedSamples(services);
  await addPractitionerSamples(services);
  return demo;
}

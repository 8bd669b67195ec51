import { randomBytes } from 'node:crypto';
import { text } from 'node:stream/consumers';
import * as v from 'valibot';
import { newPassword } from '#domain/accounts/password.ts';
import { newEmail, personName } from '#domain/accounts/profile.ts';
import { attempt, AppError } from '#domain/app-error.ts';
import { extendedEnd } from '#domain/billing/term.ts';
import { countingNumber } from '#domain/fields.ts';
import { validate } from '#domain/validation.ts';
import { hashPassword, insertUser } from '../../auth/users.ts';
import { countEvent } from '../../features/billing/subscription-end.ts';
import { claimInvitations } from '../../features/sharing/invitations.ts';
import { StartupError } from '../../startup-error.ts';
import { translators } from '../../translate.ts';
import { type Command, readArguments } from '../command.ts';
import { withServices } from '../with-services.ts';

const account = v.object({
  email: newEmail,
  name: personName,
  password: newPassword,
  years: v.optional(v.pipe(countingNumber, v.maxValue(100))),
});

export const command: Command = {
  name: 'user add',
  synopsis: 'EMAIL [--name NAME] [--admin] [--years N] [--password-stdin]',
  summary: 'Make a verified account. Without --password-stdin it prints a random password.',
  async run(args) {
    const flag = { type: 'boolean', default: false } as const;
    const { values, positionals } = readArguments(
      args,
      { name: { type: 'string' }, years: { type: 'string' }, admin: flag, 'password-stdin': flag },
      ['EMAIL'],
    );
    const [address = ''] = positionals;
    const given = values['password-stdin'];
    // The tail holds one of each kind of character that the rule asks for.
    const chosen = given
      ? (await text(process.stdin)).replace(/\r?\n$/, '')
      : `${randomBytes(10).toString('hex')}@Ma1`;
    const input = { name: address.split('@')[0], ...values, email: address, password: chosen };
    const read = attempt(() => validate(account, input));
    if (read instanceof AppError) {
      throw new StartupError(
        [read.toBody(translators.en).message]
          .flat()
          .join(' ')
          .replace(/\p{Cf}/gu, ''),
      );
    }
    const { email, name, password, years } = read;
    await withServices(async (services) => {
      const { db, newId, now } = services;
      const user = await insertUser(db, {
        id: newId(),
        email,
        name,
        passwordHash: await hashPassword(password),
        role: values.admin ? 'admin' : 'member',
        demo: 0,
        subscriptionEndsAt: years && extendedEnd(null, years, now()),
        createdAt: now(),
      });
      if (!user) throw new StartupError(`${email} already has an account.`);
      if (years) await countEvent(db, user, 'new', now());
      await claimInvitations(services, [email]);
      console.log(`Added ${email}${values.admin ? ' as an Admin' : ''}.`);
      if (!given) console.log(`Password: ${password}`);
    });
  },
};

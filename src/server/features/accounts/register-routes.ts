import { registerInput } from '#domain/accounts/profile.ts';
import { addressInput, verifyInput } from '#domain/accounts/sign-in.ts';
import { emailTaken, findUser, hashPassword, insertUser, readUser } from '../../auth/users.ts';
import { withUserLock } from '../../db/user-lock.ts';
import { spendTry } from '../../http/rate-limit.ts';
import { type Route, route } from '../../http/route.ts';
import { sendEmail } from '../../mail/email.ts';
import type { Services } from '../../services.ts';
import { claimInvitations } from '../sharing/invitations.ts';
import { countriesIn, requireCountry } from '../site/countries.ts';
import { addressChangedEmail } from './emails.ts';
import { readPhone } from './phone.ts';
import { startSignIn } from './sign-ins.ts';
import {
  openVerification,
  type Registration,
  registrationSubject,
  resendRegistration,
  spendVerification,
  startVerification,
  type Verification,
  verifyMails,
} from './verifications.ts';

/** It signs nobody in: a mistyped address must not hand the account to whoever reads that mail. */
async function changeAddress(services: Services, verification: Verification, userId: string) {
  const { email } = verification;
  const before = await withUserLock(services.db, userId, async (tx) => {
    await spendVerification(tx, verification);
    if (await findUser(tx, email)) throw emailTaken();
    const user = await readUser(tx, userId);
    await tx
      .updateTable('users')
      .set({ email, searchText: null })
      .where('id', '=', userId)
      .execute();
    // These went to the old address.
    await tx.deleteFrom('linkTokens').where('userId', '=', userId).execute();
    return user;
  });
  await claimInvitations(services, [email]);
  await services.pokes.send([userId], undefined, 'account');
  await sendEmail(services, before, addressChangedEmail(email));
  return { id: userId, email };
}

export const routes: Route[] = [
  route({
    route: 'GET /country',
    access: 'public',
    summary: 'Every country, with its dialling code',
    handle: ({ locale }) => countriesIn(locale),
  }),
  route({
    route: 'POST /auth/register',
    access: 'public',
    summary: 'Start an account, which exists once its address is verified',
    input: registerInput,
    status: 201,
    handle: async (context) => {
      const { name, email, countryId, password, deviceId } = context.input;
      const phone = readPhone(context.input.phone, requireCountry(countryId));
      await spendTry(context, verifyMails, email);
      if (await findUser(context.db, email)) throw emailTaken();
      const passwordHash = await hashPassword(password);
      const details: Registration = { name, phone, countryId, passwordHash };
      const registration = JSON.stringify(details);
      const subject = registrationSubject(email, deviceId);
      await startVerification(context, { email, userId: null, subject, registration }, name);
      return { message: 'success', email };
    },
  }),
  route({
    route: 'POST /auth/verify/resend',
    access: 'public',
    summary: 'Mail a registration a new link and code; it answers success for any address',
    input: addressInput,
    handle: async (context) => {
      await spendTry(context, verifyMails, context.input.email);
      await resendRegistration(context, context.input);
      return { message: 'success' };
    },
  }),
  route({
    route: 'POST /auth/verify',
    access: 'public',
    summary: 'Prove an address by a link’s token, or by email and code. A new account is signed in',
    input: verifyInput,
    handle: async (context) => {
      const { db, input, locale, newId, now } = context;
      const verification = await openVerification(context, input);
      const { userId, email, registration } = verification;
      if (userId) return changeAddress(context, verification, userId);
      const details: Registration = JSON.parse(registration ?? '');
      const user = await db.transaction().execute(async (tx) => {
        await spendVerification(tx, verification);
        const account = { id: newId(), email, role: 'member', demo: 0, createdAt: now() } as const;
        return insertUser(tx, { ...details, ...account, locale });
      });
      if (!user) throw emailTaken();
      await db.deleteFrom('verifications').where('email', '=', email).execute();
      await claimInvitations(context, [email]);
      return startSignIn(context, user, input);
    },
  }),
];

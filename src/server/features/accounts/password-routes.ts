import * as v from 'valibot';
import { newPassword } from '#domain/accounts/password.ts';
import { passwordChangeInput } from '#domain/accounts/profile.ts';
import { addressInput } from '#domain/accounts/sign-in.ts';
import { requiredText } from '#domain/fields.ts';
import { holderOfLinkToken, reserveLink, spendLinkToken } from '../../auth/link-tokens.ts';
import { canSignIn, findUser } from '../../auth/users.ts';
import { clearTries, spendTry } from '../../http/rate-limit.ts';
import { type Route, route } from '../../http/route.ts';
import { sendEmail } from '../../mail/email.ts';
import { resetEmail } from './emails.ts';
import { confirmPassword, setPassword, wrongPasswords } from './passwords.ts';
import { resendRegistration } from './verifications.ts';

const resetMails = { name: 'reset mail', minutes: 60, perAccount: 5, perAddress: 300 };
const changes = { name: 'password change', minutes: 60, perAccount: 20, perAddress: 200 };

export const routes: Route[] = [
  route({
    route: 'POST /auth/forget',
    access: 'public',
    summary: 'Mail a link to reset the password; it answers success for any address',
    input: addressInput,
    handle: async (context) => {
      const { db, input, locale, config } = context;
      await spendTry(context, resetMails, input.email);
      const user = await findUser(db, input.email);
      // Someone who never verified has no password to reset, and needs that mail instead.
      if (!user) await resendRegistration(context, input);
      else if (canSignIn(user, config)) {
        const secretId = await reserveLink(context, user.id, 'reset');
        await sendEmail(context, { ...user, locale }, resetEmail(secretId));
      }
      return { message: 'success' };
    },
  }),
  route({
    route: 'POST /auth/forget/check',
    access: 'public',
    summary: 'Whether a reset link’s token can still be used. It is not spent',
    input: v.object({ user: requiredText() }),
    handle: async (context) => {
      await holderOfLinkToken(context, context.input.user, 'reset');
      return { message: 'success' };
    },
  }),
  route({
    route: 'POST /auth/forget/reset',
    access: 'public',
    summary: 'Set a new password with a reset link’s token, and sign every device out',
    input: v.object({ user: requiredText(), password: newPassword }),
    handle: async (context) => {
      const { user: token, password } = context.input;
      const user = await holderOfLinkToken(context, token, 'reset');
      await setPassword(context, { ...user, locale: context.locale }, password, {
        alongside: (tx) => spendLinkToken(tx, token),
      });
      // Someone who resets her password has often just reached the limit on wrong guesses, so that
      // count is cleared.
      await clearTries(context.db, wrongPasswords, user.email);
      return { message: 'success' };
    },
  }),
  route({
    route: 'PUT /user/me/password',
    access: 'user',
    summary: 'Change the password, and sign the other devices out',
    input: passwordChangeInput,
    handle: async (context) => {
      const { caller, input, locale } = context;
      await spendTry(context, changes, caller.user.id);
      await confirmPassword(context, caller.user, input.oldPassword);
      const user = { ...caller.user, locale };
      await setPassword(context, user, input.newPassword, { keep: caller.signIn.id });
      return { message: 'success', success: true };
    },
  }),
];

import { msg } from '@lingui/core/macro';
import { autologinInput, loginInput } from '#domain/accounts/sign-in.ts';
import { AppError } from '#domain/app-error.ts';
import { bearerOf, callerOf, signInNeeded } from '../../auth/caller.ts';
import { holderOfLinkToken, spendLinkToken } from '../../auth/link-tokens.ts';
import { clearMediaCookie, setMediaCookie } from '../../auth/media-cookie.ts';
import { canSignIn, findUser } from '../../auth/users.ts';
import { type Route, route } from '../../http/route.ts';
import { passwordMatches } from './passwords.ts';
import { startSignIn } from './sign-ins.ts';
import { findRegistration } from './verifications.ts';

export const routes: Route[] = [
  route({
    route: 'POST /auth/login',
    access: 'public',
    summary: 'Sign in with e-mail address and password',
    input: loginInput,
    handle: async (context) => {
      const { db, config, input } = context;
      const user = await findUser(db, input.email);
      const hash = (user ?? (await findRegistration(db, input)))?.passwordHash;
      const usable = user && !canSignIn(user, config) ? undefined : hash;
      if (!(await passwordMatches(context, input.email, usable, input.password))) {
        throw new AppError(401, 'wrongPassword', msg`The e-mail address or password is wrong.`);
      }
      if (!user) throw new AppError(403, 'notVerified', msg`Verify your e-mail address first.`);
      return startSignIn(context, user, input);
    },
  }),
  route({
    route: 'POST /auth/autologin',
    access: 'public',
    summary: 'Exchange the token of a sign-in link for a sign-in',
    input: autologinInput,
    handle: async (context) => {
      const { token } = context.input;
      const user = await holderOfLinkToken(context, token, 'autologin');
      return startSignIn(context, user, context.input, (tx) => spendLinkToken(tx, token));
    },
  }),
  route({
    route: 'POST /auth/refresh',
    access: 'public',
    summary: 'Get a new access token; send the refresh token as the bearer',
    handle: async (context) => {
      const { db, c, now, tokens, locale } = context;
      const { signIn, user } = await callerOf(context, 'refresh', bearerOf(c));
      await db
        .updateTable('signIns')
        .set({ lastUsedAt: now() })
        .where('id', '=', signIn.id)
        .execute();
      if (c.req.header('localization') && user.locale !== locale) {
        await db.updateTable('users').set({ locale }).where('id', '=', user.id).execute();
      }
      await setMediaCookie(context, signIn);
      return { accessToken: await tokens.issue('access', signIn) };
    },
  }),
  route({
    route: 'POST /auth/logout',
    access: 'public',
    summary: 'End this device’s sign-in; send its access or refresh token as the bearer',
    handle: async ({ db, c, tokens }) => {
      const token = bearerOf(c) ?? '';
      const id = (await tokens.read('access', token)) ?? (await tokens.read('refresh', token));
      if (!id) throw signInNeeded();
      await db.deleteFrom('signIns').where('id', '=', id).execute();
      clearMediaCookie(c);
      return { success: true };
    },
  }),
];

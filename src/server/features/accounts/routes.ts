import { msg } from '@lingui/core/macro';
import { verify } from '@node-rs/argon2';
import { autologinInput, loginInput } from '#domain/accounts/sign-in.ts';
import { Problem } from '#domain/problem.ts';
import { spendTry } from '../../http/rate-limit.ts';
import { type Route, route } from '../../http/route.ts';
import { bearerOf, callerOf, signInNeeded } from './caller.ts';
import { holderOfLinkToken, spendLinkToken } from './link-tokens.ts';
import { clearMediaCookie, setMediaCookie } from './media-cookie.ts';
import { startSignIn } from './sign-ins.ts';
import { hashPassword, userView } from './users.ts';

const wrongPasswords = { name: 'login', minutes: 15, perAccount: 10, perAddress: 100 };

export const routes: Route[] = [
  route({
    route: 'POST /auth/login',
    access: 'public',
    summary: 'Sign in with e-mail address and password',
    input: loginInput,
    handle: async (context) => {
      const { db, config, input } = context;
      const giveBack = await spendTry(context, wrongPasswords, input.email);
      const user = await db
        .selectFrom('users')
        .selectAll()
        .where('email', '=', input.email)
        .executeTakeFirst();
      // An unknown address costs a hash too, so that timing does not tell who has an account.
      if (!user) await hashPassword(input.password);
      const right = user && (await verify(user.passwordHash, input.password));
      if (!right || (user.demo && !config.demo)) {
        throw new Problem(401, 'wrongPassword', msg`The e-mail address or password is wrong.`);
      }
      await giveBack();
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
      const { db, c, now, tokens } = context;
      const { signIn } = await callerOf(context, 'refresh', bearerOf(c));
      await db
        .updateTable('signIns')
        .set({ lastUsedAt: now() })
        .where('id', '=', signIn.id)
        .execute();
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
  route({
    route: 'GET /user/me',
    access: 'user',
    summary: 'The caller’s profile and subscription',
    handle: ({ caller, now }) => userView(caller.user, now()),
  }),
];

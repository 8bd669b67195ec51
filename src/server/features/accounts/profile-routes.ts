import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { profileInput } from '#domain/accounts/profile.ts';
import { notFound, AppError } from '#domain/app-error.ts';
import { uploadReference } from '#domain/uploads/uploads.ts';
import { emailTaken, findUser, readUser } from '../../auth/users.ts';
import { spendTry } from '../../http/rate-limit.ts';
import { type Route, route } from '../../http/route.ts';
import { findCountry, requireCountry } from '../site/countries.ts';
import { ownUpload } from '../uploads/store.ts';
import { confirmPassword } from './passwords.ts';
import { readPhone } from './phone.ts';
import { profileOf } from './profile.ts';
import { devicesOf } from './sign-ins.ts';
import { startVerification, verifyMails } from './verifications.ts';

export const routes: Route[] = [
  route({
    route: 'GET /user/me',
    access: 'user',
    summary: 'The caller’s profile and subscription',
    handle: (context) => profileOf(context, context.caller.user),
  }),
  route({
    route: 'PUT /user/me',
    access: 'user',
    summary:
      'Change personal details, given the current password. A new address waits for its code',
    input: profileInput,
    handle: async (context) => {
      const { db, caller, input, tokens, pokes, locale } = context;
      const { user, signIn } = caller;
      const { name = user.name, email = user.email, countryId } = input;
      const country =
        countryId === undefined ? findCountry(user.countryId, locale) : requireCountry(countryId);
      const phone = input.phone === undefined ? user.phone : readPhone(input.phone, country);
      await confirmPassword(context, user, input.password);
      if (email !== user.email) {
        await spendTry(context, verifyMails, user.id);
        if (await findUser(db, email)) throw emailTaken();
        const change = { email, userId: user.id, subject: user.id, registration: null };
        await startVerification(context, change, name);
      }
      await db
        .updateTable('users')
        .set({ name, phone, countryId: country?.id, searchText: null })
        .where('id', '=', user.id)
        .execute();
      await pokes.send([user.id], signIn.id, 'account');
      return {
        token: await tokens.issue('access', signIn),
        user: await profileOf(context, await readUser(db, user.id)),
      };
    },
  }),
  route({
    route: 'POST /user/me/pending-email/resend',
    access: 'user',
    summary: 'Mail a new link and code for a change of address that is not yet verified',
    handle: async (context) => {
      const { id, name } = context.caller.user;
      const change = await context.db
        .selectFrom('verifications')
        .selectAll()
        .where('subject', '=', id)
        .executeTakeFirst();
      if (!change) throw notFound();
      await spendTry(context, verifyMails, id);
      await startVerification(context, change, name);
      return { success: true };
    },
  }),
  route({
    route: 'DELETE /user/me/pending-email',
    access: 'user',
    summary: 'Give up a change of address that is not yet verified',
    handle: async ({ db, caller }) => {
      await db.deleteFrom('verifications').where('subject', '=', caller.user.id).execute();
      return { success: true };
    },
  }),
  route({
    route: 'PUT /user/me/picture',
    access: 'user',
    summary: 'Make one of the caller’s uploads her picture; null removes it',
    input: v.object({ picture: v.nullable(uploadReference) }),
    handle: async ({ db, caller, input: { picture }, pokes }) => {
      const { id } = caller.user;
      if (picture !== null && (await ownUpload(db, id, picture)).purpose === 'proof') {
        throw new AppError(400, 'notAPicture', msg`A proof cannot be your picture.`);
      }
      await db.updateTable('users').set({ picture }).where('id', '=', id).execute();
      await pokes.send([id], caller.signIn.id, 'account');
      return { id, picture };
    },
  }),
  route({
    route: 'GET /user/me/devices',
    access: 'user',
    summary: 'The devices that are signed in to the caller’s account',
    handle: async ({ db, caller, now }) =>
      (await devicesOf(db, caller.user.id, now())).map((device) => ({
        ...device,
        current: device.id === caller.signIn.id,
      })),
  }),
  route({
    route: 'DELETE /user/me/devices/:id',
    access: 'user',
    summary: 'Sign one of the caller’s devices out',
    handle: async ({ db, caller, params, pokes }) => {
      const { numDeletedRows } = await db
        .deleteFrom('signIns')
        .where('id', '=', params.id)
        .where('userId', '=', caller.user.id)
        .executeTakeFirst();
      if (!numDeletedRows) throw notFound();
      // An open app that was just signed out finds out by syncing.
      await pokes.send([caller.user.id], caller.signIn.id);
      return { success: true, affected: 1 };
    },
  }),
];

import { msg } from '@lingui/core/macro';
import { hash } from '@node-rs/argon2';
import type { Insertable } from 'kysely';
import { AppError } from '#domain/app-error.ts';
import type { Config } from '../config.ts';
import type { Db, Tables } from '../db/schema.ts';

export type UserRow = Tables['users'];

/** Argon2id with the library's defaults, which are OWASP's: 19 MiB and two passes. */
export function hashPassword(password: string): Promise<string> {
  return hash(password);
}

/** An Admin needs no subscription. */
export function isSubscribed({ role, subscriptionEndsAt }: UserRow, now: number): boolean {
  return role === 'admin' || (subscriptionEndsAt ?? 0) > now;
}

/** A demo account signs in only under `--demo`. */
export function canSignIn(user: Pick<UserRow, 'demo'>, config: Config): boolean {
  return !user.demo || config.demo;
}

/** The accounts that can sign in, as a query. */
export function enabledUsers(db: Db, config: Config) {
  return db.selectFrom('users').where('demo', '<=', Number(config.demo));
}

export function findUser(db: Db, email: string): Promise<UserRow | undefined> {
  return db.selectFrom('users').selectAll().where('email', '=', email).executeTakeFirst();
}

export function readUser(db: Db, id: string): Promise<UserRow> {
  return db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

export function emailTaken(): AppError {
  return new AppError(409, 'emailTaken', msg`This e-mail address already has an account.`);
}

/** Undefined if the address has an account. */
export function insertUser(db: Db, user: Insertable<UserRow>): Promise<UserRow | undefined> {
  return db
    .insertInto('users')
    .values(user)
    .onConflict((conflict) => conflict.column('email').doNothing())
    .returningAll()
    .executeTakeFirst();
}

import { randomBytes, webcrypto } from 'node:crypto';
import { errors, jwtVerify, SignJWT } from 'jose';
import { LRUCache } from 'lru-cache';
import type { Db } from '../db/schema.ts';

/**
 * Seconds that each kind of token lasts. Every token names a sign-in and dies with it, which is the
 * only limit on the refresh token and the media cookie.
 */
const lifetimes = { access: 15 * 60, pokes: 60, refresh: null, media: null };
export type TokenUse = keyof typeof lifetimes;

export interface Tokens {
  issue(use: TokenUse, signIn: { id: string; userId: string }): Promise<string>;
  /** The id of the sign-in that a valid token names. */
  read(use: TokenUse, token: string): Promise<string | undefined>;
}

/** The signing key is made at first start. It lives in the database, which all instances share. */
async function signingKey(db: Db): Promise<webcrypto.CryptoKey> {
  await db
    .insertInto('secrets')
    .values({ name: 'tokens', value: randomBytes(32).toString('base64url') })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const { value } = await db
    .selectFrom('secrets')
    .select('value')
    .where('name', '=', 'tokens')
    .executeTakeFirstOrThrow();
  const algorithm = { name: 'HMAC', hash: 'SHA-256' };
  const secret = Buffer.from(value, 'base64url');
  return webcrypto.subtle.importKey('raw', secret, algorithm, false, ['sign', 'verify']);
}

export async function loadTokens(db: Db, now: () => number): Promise<Tokens> {
  const key = await signingKey(db);
  // A device sends one token many times. Its sign-in is still looked up at each.
  const verified = new LRUCache<string, { use: TokenUse; id: string; until: number }>({
    max: 5000,
  });
  return {
    issue(use, { id, userId }) {
      const iat = Math.floor(now() / 1000);
      const lifetime = lifetimes[use];
      const claims = { aud: use, sub: userId, sid: id, iat };
      return new SignJWT(lifetime ? { ...claims, exp: iat + lifetime } : claims)
        .setProtectedHeader({ alg: 'HS256' })
        .sign(key);
    },
    async read(use, token) {
      const known = verified.get(token);
      if (known?.use === use && now() < known.until) return known.id;
      try {
        const options = { audience: use, algorithms: ['HS256'], currentDate: new Date(now()) };
        const { sid, exp = Infinity } = (await jwtVerify(token, key, options)).payload;
        verified.set(token, { use, id: String(sid), until: exp * 1000 });
        return String(sid);
      } catch (error) {
        if (error instanceof errors.JOSEError) return undefined;
        throw error;
      }
    },
  };
}

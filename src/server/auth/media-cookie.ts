import type { Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { DAY_MS, limits } from '#domain/limits.ts';
import type { Services } from '../services.ts';
import { bearerOf, type Caller, callerOf } from './caller.ts';

// <audio> sends no bearer token. This cookie stands in for one, and opens nothing but /media.
const NAME = 'masar_media';
const path = '/media';

export async function setMediaCookie(
  { c, tokens, config }: Services & { c: Context },
  signIn: Caller['signIn'],
): Promise<void> {
  setCookie(c, NAME, await tokens.issue('media', signIn), {
    path,
    httpOnly: true,
    sameSite: 'Strict',
    secure: (c.req.header('origin') ?? config.MASAR_PUBLIC_URL)?.startsWith('https:'),
    maxAge: (limits.signInDays * DAY_MS) / 1000,
  });
}

/** Who asks for `/media`: by bearer token, or by the cookie. */
export function mediaCallerOf(services: Services, c: Context): Promise<Caller> {
  const bearer = bearerOf(c);
  return callerOf(services, bearer ? 'access' : 'media', bearer ?? getCookie(c, NAME));
}

export function clearMediaCookie(c: Context): void {
  deleteCookie(c, NAME, { path });
}

import type { VapidKeys } from 'web-push';
import type { Config } from '../config.ts';
import type { Db } from '../db/schema.ts';

/** Google's (the second serves Chromium's own builds), Mozilla's, Microsoft's and Apple's. */
const makers =
  /^(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com|[\w-]+\.notify\.windows\.com|[\w-]+\.push\.apple\.com)$/;

const TIMEOUT_MS = 10_000;

export interface Subscription {
  endpoint: string;
  p256dh: string;
  auth: string;
}

/** A browser names the address, so the server calls only the hosts that it knows. */
export function isPushService({ MASAR_PUSH_HOSTS = '' }: Config, endpoint: string): boolean {
  const { protocol, host, hostname, username, password } = new URL(endpoint);
  const listed = MASAR_PUSH_HOSTS.split(',').some((name) => name.trim().toLowerCase() === host);
  const isSecure = protocol === 'https:' || (protocol === 'http:' && hostname === '127.0.0.1');
  return isSecure && !username && !password && (listed || makers.test(host));
}

/** They are made once and live in the database, which all instances share. */
export async function pushKeys(db: Db): Promise<VapidKeys> {
  const read = db.selectFrom('secrets').select('value').where('name', '=', 'push');
  const stored = await read.executeTakeFirst();
  if (stored) return JSON.parse(stored.value);
  const { generateVAPIDKeys } = await import('web-push');
  await db
    .insertInto('secrets')
    .values({ name: 'push', value: JSON.stringify(generateVAPIDKeys()) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return pushKeys(db);
}

/** Whom a push service may contact: it takes an https or a mailto address. */
function subjectOf({ MASAR_PUBLIC_URL, MASAR_MAIL_FROM }: Config): string {
  if (MASAR_PUBLIC_URL?.startsWith('https:')) return MASAR_PUBLIC_URL;
  return `mailto:${/<(.+)>/.exec(MASAR_MAIL_FROM)?.[1] ?? MASAR_MAIL_FROM}`;
}

/**
 * Resolves to whether the subscription still exists, and throws if it is worth another try. For a
 * phone that is off, the service keeps the message for `keepMs`.
 */
export async function sendPush(
  config: Config,
  keys: VapidKeys,
  { endpoint, p256dh, auth }: Subscription,
  message: object,
  keepMs: number,
): Promise<'sent' | 'gone'> {
  if (!isPushService(config, endpoint)) return 'gone';
  const { generateRequestDetails } = await import('web-push');
  const { headers, body } = generateRequestDetails(
    { endpoint, keys: { p256dh, auth } },
    JSON.stringify(message),
    {
      TTL: Math.max(0, Math.floor(keepMs / 1000)),
      // A sleeping Android phone holds back anything less until it next wakes.
      urgency: 'high',
      vapidDetails: { subject: subjectOf(config), ...keys },
    },
  );
  const response = await fetch(endpoint, {
    method: 'POST',
    headers,
    body: new Uint8Array(body),
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  await response.body?.cancel();
  if (response.ok) return 'sent';
  if (response.status === 404 || response.status === 410) return 'gone';
  throw new Error(`The push service answered ${response.status}`);
}

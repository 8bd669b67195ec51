import { EventEmitter } from 'node:events';
import { sql } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { chunks } from '../db/chunks.ts';
import { gathered } from '../db/gathered.ts';
import type { Db } from '../db/schema.ts';

const CHANNEL = 'masar_pokes';
/** A NOTIFY payload holds at most 8000 bytes. */
const USERS_PER_NOTIFY = 150;
const RECONNECT_MS = 1000;

/** `poke` says that a document changed; `account`, that something else of the user's did. */
export type Topic = 'poke' | 'account';

/** A poke tells a user's open devices to ask again. It carries nothing, so losing one only delays. */
export interface Pokes {
  send(userIds: string[], exceptSignIn?: string, topic?: Topic): Promise<void>;
  /** Returns the function that stops listening. `onEnd` means that the device should reconnect. */
  listen(
    signIn: { id: string; userId: string },
    onPoke: (topic: Topic) => void,
    onEnd: () => void,
  ): () => void;
  /** Ends every stream, so that a server can stop without waiting for them. */
  endStreams(): void;
  close(): Promise<void>;
}

/** Holds a LISTEN connection open until the returned function is called. */
async function listenToPostgres(
  connectionString: string,
  log: Logger,
  { onPayload, onBack }: { onPayload: (payload: string) => void; onBack: () => void },
): Promise<() => Promise<void>> {
  let client: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let closed = false;
  async function connect(): Promise<void> {
    client = new pg.Client({ connectionString, keepAlive: true });
    client.on('notification', ({ payload }) => onPayload(payload ?? ''));
    client.on('error', (err) => log.warn({ err }, 'poke connection dropped'));
    client.once('end', () => {
      if (!closed)
        retry = setTimeout(() => connect().then(onBack, () => client.end()), RECONNECT_MS);
    });
    await client.connect();
    await client.query(`listen ${CHANNEL}`);
  }
  await connect();
  return async () => {
    closed = true;
    clearTimeout(retry);
    await client.end();
  };
}

const notify = gathered(async (db, asked: string[][]) => {
  const payloads = sql`unnest(${asked.flat()}::text[])`;
  await sql`select pg_notify(${CHANNEL}, payload) from ${payloads} as payload`.execute(db);
  return asked.map(() => undefined);
});

export async function openPokes(db: Db, url: string | undefined, log: Logger): Promise<Pokes> {
  const bus = new EventEmitter().setMaxListeners(0);
  const END = Symbol('end');
  const endStreams = (): void => void bus.emit(END);
  const deliver = (payload: string): void => {
    const [head = '', ...userIds] = payload.split(' ');
    const [except, topic = 'poke'] = head.split('/');
    for (const userId of userIds) bus.emit(userId, except, topic);
  };
  // Pokes sent while the connection was down are lost, so devices reconnect and sync when it is back.
  const stop =
    url && (await listenToPostgres(url, log, { onPayload: deliver, onBack: endStreams }));

  return {
    async send(userIds, exceptSignIn = '', topic = 'poke') {
      const payloads = chunks(userIds, USERS_PER_NOTIFY).map((some) =>
        [`${exceptSignIn}/${topic}`, ...some].join(' '),
      );
      if (!url || !payloads.length) return payloads.forEach(deliver);
      await notify(db, payloads).catch((err: unknown) => log.warn({ err }, 'poke not sent'));
    },
    listen({ id, userId }, onPoke, onEnd) {
      const listener = (except: string, topic: Topic): void =>
        except === id ? undefined : onPoke(topic);
      bus.on(userId, listener).on(END, onEnd);
      return () => void bus.off(userId, listener).off(END, onEnd);
    },
    endStreams,
    async close() {
      endStreams();
      if (stop) await stop();
    },
  };
}

/** After a change of a share or a subscription, these users' open apps read their accounts and sync. */
export async function announceAccess(
  { pokes }: { pokes: Pokes },
  userIds: string[],
): Promise<void> {
  await pokes.send(userIds);
  await pokes.send(userIds, undefined, 'account');
}

import { randomUUID } from 'node:crypto';
import type { Logger } from 'pino';
import { DAY_MS } from '#domain/limits.ts';
import { createMailTransport, isPermanent, type Mail } from '../adapters/mail.ts';
import type { Config } from '../config.ts';
import type { Db } from '../db/schema.ts';
import { fillSecrets } from './secrets.ts';

const CHECK_MS = 5000;
const LONGEST_PAUSE_MS = 60 * 60_000;
const GIVE_UP_MS = 3 * DAY_MS;
/** How long an instance has a mail to itself. If it dies meanwhile, another sends the mail. */
const CLAIM_MS = 2 * 60_000;
const CLOSE_MS = 3000;

/** Mail waits in the database until it is taken, so a mail server's fault fails no request. */
export interface Mailer {
  /** Resolves to the message's id once it is queued. Not for use inside a transaction. */
  send(mail: Mail, secretId?: string): Promise<string>;
  /** Queues a mail inside a transaction, so that it goes out only if that commits. */
  queue(tx: Db, mail: Mail, secretId?: string): Promise<string>;
  /** Has what was queued go out now. It waits only where mail is written to files. */
  flush(): Promise<void>;
  /** Tries all mail that is due. It also happens by itself every few seconds. */
  deliver(): Promise<void>;
  close(): Promise<void>;
}

export function openMailer(db: Db, config: Config, log: Logger, now: () => number): Mailer {
  const carrier = createMailTransport(config);
  const domain = /@([\w.-]+)/.exec(config.MASAR_MAIL_FROM)?.[1] ?? 'localhost';
  let closed = false;

  /** Resolves to false when nothing is due. */
  async function deliverOne(): Promise<boolean> {
    const row = await db
      .selectFrom('mails')
      .selectAll()
      .where('nextTryAt', '<=', now())
      .orderBy('nextTryAt')
      .limit(1)
      .executeTakeFirst();
    if (!row) return false;
    const { id, tries, secretId } = row;
    const update = db.updateTable('mails').where('id', '=', id);
    const claim = await update
      .set({ tries: tries + 1, nextTryAt: now() + CLAIM_MS })
      .where('tries', '=', tries)
      .executeTakeFirst();
    if (!claim.numUpdatedRows) return true;
    try {
      const message = secretId ? await fillSecrets(db, row.message, secretId, now()) : row.message;
      // A later try has a new link, so a mailbox must not drop it as a repeat of one that got through.
      const messageId = secretId && tries ? id.replace('@', `.${tries}@`) : id;
      if (message) await carrier.carry({ ...JSON.parse(message), messageId });
    } catch (err) {
      if (!isPermanent(err) && now() - row.createdAt < GIVE_UP_MS) {
        log.warn({ err, id }, 'mail not sent yet');
        const pause = Math.min(CHECK_MS * 2 ** tries, LONGEST_PAUSE_MS);
        await update.set({ nextTryAt: now() + pause }).execute();
        return true;
      }
      log.error({ err, id }, 'mail given up');
    }
    await db.deleteFrom('mails').where('id', '=', id).execute();
    return true;
  }

  let running = Promise.resolve();
  let next: Promise<void> | undefined;
  function deliver(): Promise<void> {
    next ??= running = running
      .then(async () => {
        next = undefined;
        while (!closed && (await deliverOne()));
      })
      .catch((err: unknown) => log.error({ err }, 'mail queue failed'));
    return next;
  }
  const timer = setInterval(deliver, CHECK_MS).unref();

  async function queue(tx: Db, mail: Mail, secretId?: string): Promise<string> {
    const id = `<${randomUUID()}@${domain}>`;
    const times = { createdAt: now(), nextTryAt: now() };
    await tx
      .insertInto('mails')
      .values({ id, tries: 0, ...times, secretId, message: JSON.stringify(mail) })
      .execute();
    return id;
  }

  async function flush(): Promise<void> {
    const delivered = deliver();
    if (carrier.local) await delivered;
  }

  return {
    deliver,
    queue,
    flush,
    async send(mail, secretId) {
      const id = await queue(db, mail, secretId);
      await flush();
      return id;
    },
    async close() {
      closed = true;
      clearInterval(timer);
      await Promise.race([running, new Promise((done) => setTimeout(done, CLOSE_MS).unref())]);
    },
  };
}

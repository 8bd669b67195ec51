import { randomUUID } from 'node:crypto';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport } from 'nodemailer';
import type { Config } from '../config.ts';

export interface Mail {
  to: { name: string; address: string };
  subject: string;
  text: string;
  html: string;
}

export interface Mailer {
  /** Resolves to the message's id. */
  send(mail: Mail): Promise<string>;
}

/** SMTP when `SMTP_URL` is set; otherwise each mail becomes an `.eml` file in the data folder. */
export function createMailer(config: Config): Mailer {
  const from = config.MASAR_MAIL_FROM;
  if (config.SMTP_URL) {
    const smtp = createTransport(config.SMTP_URL);
    return { send: async (mail) => (await smtp.sendMail({ from, ...mail })).messageId };
  }
  const folder = join(config.MASAR_DATA_DIR, 'mail');
  const composer = createTransport({ streamTransport: true, buffer: true });
  return {
    async send(mail) {
      const { message, messageId } = await composer.sendMail({ from, ...mail });
      const file = join(folder, `${Date.now()}-${randomUUID()}`);
      await mkdir(folder, { recursive: true });
      await writeFile(`${file}.part`, message);
      await rename(`${file}.part`, `${file}.eml`);
      return messageId;
    },
  };
}

import { randomUUID } from 'node:crypto';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport, type Transporter } from 'nodemailer';
import type { Config } from '../config.ts';

export interface Mail {
  to: { name: string; address: string };
  subject: string;
  text: string;
  html: string;
  /** What the mail is for, where that is to open a link. A demo prints it. */
  link?: string;
}

export interface MailTransport {
  /** Set where carrying takes no network, so that a request may wait for it. */
  local: boolean;
  carry(mail: Mail & { messageId: string }): Promise<void>;
}

// nodemailer would wait two minutes to connect and ten for an answer, with other mail behind it.
const patience = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 60_000 };

export function smtpTransport(address: string): Transporter {
  const url = new URL(address);
  for (const [name, ms] of Object.entries(patience)) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(ms));
  }
  return createTransport(url.href);
}

/** SMTP when `SMTP_URL` is set; otherwise each mail becomes an `.eml` file in the data folder. */
export function createMailTransport(config: Config): MailTransport {
  const from = config.MASAR_MAIL_FROM;
  if (config.SMTP_URL) {
    const smtp = smtpTransport(config.SMTP_URL);
    return {
      local: false,
      carry: async ({ link: _, ...mail }) => void (await smtp.sendMail({ from, ...mail })),
    };
  }
  const folder = join(config.MASAR_DATA_DIR, 'mail');
  const composer = createTransport({ streamTransport: true, buffer: true });
  return {
    local: true,
    async carry({ link, ...mail }) {
      const { message } = await composer.sendMail({ from, ...mail });
      const file = join(folder, `${Date.now()}-${randomUUID()}`);
      await mkdir(folder, { recursive: true });
      await writeFile(`${file}.part`, message);
      await rename(`${file}.part`, `${file}.eml`);
      if (link && config.demo) console.log(`Mail to ${mail.to.address}: ${link}`);
    },
  };
}

/**
 * The mail server said that the recipient does not exist (RFC 3463: 5.1.1 to 5.1.3). Any other refusal,
 * such as of a login, of relaying or for a quota, is the operator's to mend, and the mail waits for that.
 */
export function isPermanent(error: unknown): boolean {
  if (!(error instanceof Error) || !('response' in error)) return false;
  return /^5\d\d[ -]5\.1\.[123]\b/.test(String(error.response));
}

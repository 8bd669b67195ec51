import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { html } from 'hono/html';
import { directionOf, type Locale, toLocale } from '#domain/locale.ts';
import type { Services } from '../services.ts';
import { brandedTranslator, readSettings } from '../site-settings.ts';

export interface Reader {
  name: string;
  email: string;
  locale: Locale | null;
}

export interface Email {
  subject: MessageDescriptor;
  paragraphs: MessageDescriptor[];
  /** A table under the paragraphs. A value that is a string runs left to right. */
  facts?: [label: MessageDescriptor, value: string | MessageDescriptor][];
  /** Someone's own words, set apart. */
  quote?: string;
  /** `path` is under `MASAR_PUBLIC_URL`, and never under the request's Host header. */
  button?: { label: MessageDescriptor; path: string };
  code?: string;
  /** Set if the path or the code holds a blank: see `secrets.ts`. */
  secretId?: string;
  footnote?: MessageDescriptor;
  /** A quiet second link, at the end. */
  footLink?: Email['button'];
}

// Mail programs keep inline styles only.
const styles = {
  page: 'max-width:32rem;margin:auto;padding:16px;font:16px/1.7 Tahoma,Arial,sans-serif;color:#1d2333',
  brand: 'font-size:22px;font-weight:bold;color:#1f3f93',
  quote: 'margin:0;padding:12px 16px;border-radius:12px;background:#f2efe8;white-space:pre-wrap',
  facts: 'width:100%;padding:12px 16px;border-radius:12px;background:#f2efe8',
  label: 'padding:2px 8px;vertical-align:top;color:#5a6072',
  button:
    'display:inline-block;padding:10px 20px;border-radius:12px;background:#1f3f93;color:#fff;font-weight:bold;text-decoration:none',
  code: 'font:bold 28px monospace;letter-spacing:4px',
  footnote: 'font-size:14px;color:#5a6072',
};

type Sender = Pick<Services, 'db' | 'mailer' | 'config'>;

export async function sendEmail(sender: Sender, reader: Reader, content: Email): Promise<void> {
  await queueEmail(sender, reader, content);
  await sender.mailer.flush();
}

/**
 * Queues an e-mail in its reader's language and direction. With a transaction as `db`, it is queued
 * exactly if that commits. `html` escapes all it is given.
 */
export async function queueEmail(
  { db, mailer, config }: Sender,
  reader: Reader,
  content: Email,
): Promise<void> {
  const locale = toLocale(reader.locale);
  const i18n = await brandedTranslator(db, locale);
  const say = (message: MessageDescriptor): string => i18n._(message);
  const { logoUrl } = await readSettings(db);
  const logo = logoUrl && new URL(logoUrl, config.MASAR_PUBLIC_URL).href;
  const { name } = reader;
  const { quote, button, code, footLink } = content;
  const paragraphs = [name ? msg`Hello ${name},` : msg`Hello,`, ...content.paragraphs].map(say);
  const facts = (content.facts ?? []).map(([label, value]) =>
    typeof value === 'string' ? [say(label), value, 'ltr'] : [say(label), say(value), 'auto'],
  );
  const rows = facts.map(
    ([label, value, dir]) =>
      html`<tr>
        <td style="${styles.label}">${label}</td>
        <td><span dir="${dir}">${value}</span></td>
      </tr>`,
  );
  const link = button && new URL(button.path, config.MASAR_PUBLIC_URL).href;
  const footUrl = footLink && new URL(footLink.path, config.MASAR_PUBLIC_URL).href;
  const codeLabel = code && say(msg`Or type this code in the app:`);
  const footnote = content.footnote && say(content.footnote);

  const page = await html`<div lang="${locale}" dir="${directionOf(locale)}" style="${styles.page}">
    ${logo && html`<img src="${logo}" alt="" width="56" height="56" />`}
    <p style="${styles.brand}">${say(msg`Masar`)}</p>
    ${paragraphs.map((text) => html`<p>${text}</p>`)}
    ${
      rows.length > 0 &&
      html`<table style="${styles.facts}">
        ${rows}
      </table>`
    }
    ${quote && html`<blockquote dir="auto" style="${styles.quote}">${quote}</blockquote>`}
    ${button && html`<p><a href="${link}" style="${styles.button}">${say(button.label)}</a></p>`}
    ${code && html`<p>${codeLabel}<br /><b dir="ltr" style="${styles.code}">${code}</b></p>`}
    ${footnote && html`<p style="${styles.footnote}">${footnote}</p>`}
    ${footLink && html`<p><a href="${footUrl}" style="${styles.footnote}">${say(footLink.label)}</a></p>`}
  </div>`;
  const text = [
    ...paragraphs,
    facts.map(([label, value]) => `${label}: ${value}`).join('\n'),
    quote,
    button && `${say(button.label)}:\n${link}`,
    code && `${codeLabel} ${code}`,
    footnote,
    footLink && `${say(footLink.label)}:\n${footUrl}`,
  ];
  await mailer.queue(
    db,
    {
      to: { name, address: reader.email },
      subject: say(content.subject),
      text: text.filter(Boolean).join('\n\n'),
      html: page.toString(),
      link,
    },
    content.secretId,
  );
}

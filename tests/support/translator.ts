import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setupI18n } from '@lingui/core';
import { formatter } from '@lingui/format-po';
import { root } from '../../scripts/lib/project.js';

/** `t('Play {name}', { name })` gives the app's own words for an English message, in `locale`. */
export function translator(locale) {
  const file = readFileSync(join(root, 'locales', `${locale}.po`), 'utf8');
  const entries = Object.values(formatter().parse(file, { locale, sourceLocale: 'en' }));
  const messages = Object.fromEntries(
    entries.map(({ message, context, translation }) => [
      context ? `${context}|${message}` : message,
      translation,
    ]),
  );
  const i18n = setupI18n({
    locale,
    locales: [`${locale}-u-nu-latn`],
    messages: { [locale]: messages },
  });
  return (message, values?) => {
    if (!messages[message]) throw new Error(`The app has no message "${message}"`);
    return i18n._(message, values);
  };
}

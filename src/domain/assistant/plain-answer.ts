import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { CatalogueItem } from '../catalogue/items.ts';
import type { Locale } from '../locale.ts';
import { directionOfText } from '../text/direction.ts';
import { type Passage, passagesOf } from './passages.ts';
import type { Section } from './protocol.ts';
import { indexOf, rank } from './ranking.ts';

export interface Question {
  question: string;
  section: Section;
  /** The app's language. */
  locale: Locale;
}

const MOST_FURTHER = 2;

/** The language that a question is written in, which need not be the app's. */
function languageOf({ question, locale }: Question): Locale {
  const direction = directionOfText(question);
  return direction ? ({ rtl: 'ar', ltr: 'en' } as const)[direction] : locale;
}

/** All the passages in the question's language, and those that answer it, best first. */
export function lookUp(
  catalogue: CatalogueItem[],
  asked: Question,
): { all: Passage[]; found: Passage[] } {
  const all = passagesOf(catalogue, languageOf(asked));
  return { all, found: rank(indexOf(all), asked.question, asked.section) };
}

const plain = (text: string): string => text.replace(/[\\*`<[\]]/g, '\\$&');

export function linkText({ name, href }: NonNullable<Passage['link']>): string {
  return `[${plain(name)}](${href})`;
}

/** The answer when no model gives one, as Markdown: the best passage, and where to go from it. */
export function plainAnswer(catalogue: CatalogueItem[], asked: Question, i18n: I18n): string {
  const [best, ...others] = lookUp(catalogue, asked).found;
  if (!best) return i18n._(msg`I do not know the answer to this. Try other words, or see the FAQ.`);
  const { title, paragraphs, emergency, link } = best;
  const links = new Map(others.flatMap((one) => (one.link ? [[one.link.href, one.link]] : [])));
  links.delete(link?.href ?? '');
  const further = [...links.values()].slice(0, MOST_FURTHER).map(linkText).join(' · ');
  const [signs, screen] = [plain(emergency ?? ''), link && linkText(link)];
  return [
    title && `**${plain(title)}**`,
    signs && `**${i18n._(msg`Seek emergency care now for:`)}** ${signs}`,
    ...paragraphs.map(plain),
    emergency !== undefined &&
      i18n._(
        msg`This is not medical care, and it does not diagnose or cure. In an emergency, call your local emergency number.`,
      ),
    screen && i18n._(msg`Go to: ${screen}`),
    further && i18n._(msg`See also: ${further}`),
  ]
    .filter(Boolean)
    .join('\n\n');
}

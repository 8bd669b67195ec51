import type { Exchange } from '#domain/assistant/exchange.ts';
import { introductionOf, type Passage } from '#domain/assistant/passages.ts';
import { linkText, lookUp } from '#domain/assistant/plain-answer.ts';
import type { Bilingual } from '#domain/catalogue/bilingual.ts';
import type { CatalogueItem } from '#domain/catalogue/items.ts';
import { withBrand } from '#domain/site/brand.ts';
import type { Turn } from '../../adapters/assistant.ts';
import type { ExchangeRow } from './tables.ts';

const SOURCE_CHARACTERS = 12_000;
const MOST_FOUND = 8;
const PAST_EXCHANGES = 5;

const instructions = `You are the assistant inside Masar (مسار), an app for personal development.
Answer from the material below. If it does not hold the answer, say so and suggest the FAQ page or support; never invent a feature, a price or a rule.
You cannot see or change anything that the user has written in the app.
Masar is not medical care. Never diagnose, promise a cure or give a dose. If someone may be in danger, tell them to contact local emergency services.
Answer briefly, in the language of the question. Use plain Markdown, without tables, pictures or code. End with the link of the passage that you used, if it has one.`;

function textOf({ title, paragraphs, emergency, link }: Passage): string {
  const warning = emergency && `Seek emergency care at once for: ${emergency}`;
  return [`## ${title}`, warning, ...paragraphs, link && linkText(link)].filter(Boolean).join('\n');
}

/** The passages that answer the question, the section's introduction, then its others while they fit. */
function sourcesFor(catalogue: CatalogueItem[], asked: ExchangeRow): string[] {
  const { all, found } = lookUp(catalogue, asked);
  const passages = new Set([
    ...found.slice(0, MOST_FOUND),
    ...all.filter(({ id }) => id === introductionOf(asked.section)),
    ...all.filter(({ explains, section }) => explains && section === asked.section),
    ...all.filter(({ explains, section }) => explains && !section),
  ]);
  let length = 0;
  return [...passages]
    .map((passage) => textOf(passage).slice(0, SOURCE_CHARACTERS / 3))
    .filter((text) => (length += text.length) <= SOURCE_CHARACTERS);
}

/** All that the service is sent: catalogue text and this thread. No document, name or address. */
export function promptFor(
  catalogue: CatalogueItem[],
  thread: Exchange[],
  asked: ExchangeRow,
  brand: Bilingual,
): Turn[] {
  const section = asked.section === 'Portals' ? 'Gate' : asked.section;
  const system = [
    withBrand(withBrand(instructions, 'en', brand), 'ar', brand),
    `The user's section: ${section}.`,
    ...sourcesFor(catalogue, asked),
  ];
  const earlier = thread
    .flatMap(({ question, answer }) => (answer ? { question, answer } : []))
    .slice(-PAST_EXCHANGES)
    .flatMap(({ question, answer }): Turn[] => [
      { role: 'user', content: question },
      { role: 'assistant', content: answer },
    ]);
  return [
    { role: 'system', content: system.join('\n\n') },
    ...earlier,
    { role: 'user', content: asked.question },
  ];
}

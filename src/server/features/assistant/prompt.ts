import type { Exchange } from '#domain/assistant/exchange.ts';
import { languageOf, searchFaq } from '#domain/assistant/faq-search.ts';
import type { Section } from '#domain/assistant/protocol.ts';
import type { Bilingual } from '#domain/catalogue/bilingual.ts';
import { type CatalogueItem, itemsOf } from '#domain/catalogue/items.ts';
import { withBrand } from '#domain/site/brand.ts';
import type { Turn } from '../../adapters/assistant.ts';
import type { ExchangeRow } from './tables.ts';

const SOURCE_CHARACTERS = 12_000;
const PAST_EXCHANGES = 5;

const descriptionIds: Partial<Record<Section, string>> = {
  Preparation: 'prepration',
  Affirmation: 'affirmation',
  Portals: 'gates',
  Communication: 'communication',
  Frequency: 'frequencies',
};

const instructions = `You are the assistant inside Masar (مسار), an app for personal development.
Answer from the material below. If it does not hold the answer, say so and suggest the FAQ page or support; never invent a feature, a price or a rule.
You cannot see or change anything that the user has written in the app.
Masar is not medical care. Never diagnose, promise a cure or give a dose. If someone may be in danger, tell them to contact local emergency services.
Answer briefly, in the language of the question. Use plain Markdown, without tables, pictures or code.`;

/** The section's description, then the entries that match the question, then as many others as fit. */
function sourcesFor(catalogue: CatalogueItem[], asked: ExchangeRow): string[] {
  const { section, question } = asked;
  const locale = languageOf(question, asked.locale);
  const descriptions = itemsOf(catalogue, 'description')
    .filter(({ id }) => id === descriptionIds[section])
    .map(({ content }) => content[locale].slice(0, SOURCE_CHARACTERS / 3));
  const others = itemsOf(catalogue, 'faq').filter(
    ({ isSalMagicFAQ }) => isSalMagicFAQ === (section === 'Frequency'),
  );
  const entries = [...new Set([...searchFaq(catalogue, question, locale), ...others])].map(
    (entry) => `Q: ${entry.question[locale]}\nA: ${entry.answer[locale]}`,
  );
  let length = 0;
  return [...descriptions, ...entries].filter(
    (text) => (length += text.length) <= SOURCE_CHARACTERS,
  );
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

import { type CatalogueItem, itemsOf } from '../catalogue/items.ts';
import type { Locale } from '../locale.ts';
import { catalogueEntries, namesIn, paragraphsOf } from '../search/catalogue-entries.ts';
import type { Section } from './protocol.ts';

/** A text that can answer a question, in one language. */
export interface Passage {
  /** The item's kind and id, such as `faq/offline`. */
  id: string;
  title: string;
  everydayNames: string[];
  paragraphs: string[];
  /** Whether it explains the app. A track or a condition answers only a question that names it. */
  explains: boolean;
  /** The signs that call for care at once. Set, if only to nothing, for all that is about health. */
  emergency?: string;
  link?: { name: string; href: string };
  section?: Section;
}

/** Each section's first screen, and the id of its introduction. */
const programmes: { section: Section; path: string; description: string }[] = [
  { section: 'Preparation', path: '/content/preparation', description: 'prepration' },
  { section: 'Affirmation', path: '/content/affirmation', description: 'affirmation' },
  { section: 'Portals', path: '/content/gate', description: 'gates' },
  { section: 'Communication', path: '/content/communication', description: 'communication' },
  { section: 'Frequency', path: '/content/frequency', description: 'frequencies' },
];

/** The screens of Frequency that lie outside its address. */
const LISTENING = /^\/(?:content\/(?:sal-magic|playlists|mixes)|sleep|focus|breathe)/;

/** Single phrases and steps, which answer nothing by themselves. */
const fragments = ['intention', 'subliminalPhrase', 'gamutStep', 'tapPoint'];

export function introductionOf(section: Section): string {
  return `description/${programmes.find((one) => one.section === section)?.description}`;
}

/** The FAQ, the guide, the programmes' introductions, the lessons, and all else that has a screen. */
export function passagesOf(catalogue: CatalogueItem[], locale: Locale): Passage[] {
  const guide = itemsOf(catalogue, 'guide');

  function linkTo(href: string | undefined): Passage['link'] {
    const page = guide.find(({ screen }) => screen === href);
    return page && { name: page.name[locale], href: page.screen };
  }

  function partsOf(item: CatalogueItem): Omit<Passage, 'id' | 'everydayNames'> | undefined {
    if (item.kind === 'faq') {
      const [title, paragraphs] = [item.question[locale], item.answer[locale].split(/\n+/)];
      const section = item.isSalMagicFAQ ? 'Frequency' : undefined;
      return { title, paragraphs, explains: true, link: linkTo(item.screen), section };
    }
    if (item.kind === 'guide') {
      const [title, paragraphs] = [item.name[locale], item.description[locale].split(/\n+/)];
      return { title, paragraphs, explains: true, link: linkTo(item.screen) };
    }
    if (item.kind === 'description') {
      const link = linkTo(programmes.find(({ description }) => description === item.id)?.path);
      const paragraphs = paragraphsOf(item.content[locale]);
      return { title: link?.name ?? '', paragraphs, explains: true, link };
    }
    const [entry] = fragments.includes(item.kind) ? [] : catalogueEntries([item], locale);
    if (!entry) return undefined;
    const texts = [
      'description' in item ? item.description[locale] : '',
      item.kind === 'training' ? item.html[locale] : '',
    ];
    return {
      title: entry.title,
      paragraphs: texts.flatMap(paragraphsOf),
      explains: item.kind === 'training' || item.kind === 'learning',
      link: { name: entry.title, href: entry.href },
      ...(item.kind === 'condition' && { emergency: item.emergency[locale] }),
      ...(item.kind === 'therapyCase' && { emergency: '' }),
    };
  }

  return catalogue.flatMap((item) => {
    const parts = partsOf(item);
    if (!parts) return [];
    const names = 'everydayNames' in item ? item.everydayNames : undefined;
    const href = parts.link?.href.replace(LISTENING, '/content/frequency');
    const place = programmes.find(({ path }) => href?.startsWith(path));
    return {
      ...parts,
      id: `${item.kind}/${item.id}`,
      everydayNames: namesIn(names?.[locale] ?? ''),
      section: parts.section ?? place?.section,
    };
  });
}

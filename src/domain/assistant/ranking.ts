import { fold } from '../folding.ts';
import { termOf, wordsOf } from '../search/terms.ts';
import { isArabic, stemsOf, withoutArticle } from '../search/word-forms.ts';
import type { Passage } from './passages.ts';
import type { Section } from './protocol.ts';
import { fillers, synonymsOf } from './vocabulary.ts';

/** What a word counts for, by where it stands in a passage and by how it was matched. */
const weights = { text: 0.5, synonym: 0.8, root: 0.7, typo: 0.7, section: 1.1, wholeName: 0.15 };
/** The share of a question that a passage must cover, with rare words counting for more. */
const LEAST_COVER = 0.5;

/** Makes one word of what is written as two. */
const joined = (text: string): string =>
  text
    .replace(/\be-mail|['’]/gi, (found) => found.replace(/\W/, ''))
    .replace(/\b(?:log|sign)(?:ging|ged)?[ -](in|out)\b/gi, 'log$1');

const subjectWords = (text: string): string[] =>
  wordsOf(joined(text).replaceAll('-', ' ')).filter(
    (word) =>
      !fillers.has(word) && !fillers.has(word.replace(/^و/, '')) && /[\p{L}\d]{2}/u.test(word),
  );

/** Roughly an Arabic word's root, so that «أشارك» meets «مشاركة» and «أطبع» meets «طباعة». */
function rootOf(word: string): string {
  const stem = withoutArticle(word).replace(/(?<=...)(?:ات|ني|ها|تي|ه|ي|ت)$/, '');
  return stem.replace(/^(?:[امين]ست|[امين]ت?|ت)(?=...)/, '').replace(/(?<=.)[اوي]/g, '');
}

interface Text {
  folded: string;
  roots: Set<string>;
}

function textOf(written: string): Text {
  const folded = fold(joined(written));
  return { folded, roots: new Set(folded.match(/[\u0621-\u064a]{3,}/g)?.map(rootOf)) };
}

type Matcher = (text: Text) => number;

/** How well a text has a word of the question, from 0 to 1. A typo is supposed only of an unknown word. */
function matcherOf(word: string, everything: Text): Matcher {
  const term = termOf(word);
  const synonyms = synonymsOf(stemsOf(word)).map(termOf);
  const root = isArabic(word) ? rootOf(word) : '';
  const known: Matcher = ({ folded, roots }) => {
    if (term.isWordIn(folded)) return 1;
    if (synonyms.some((other) => other.isWordIn(folded))) return weights.synonym;
    return root.length > 2 && roots.has(root) ? weights.root : 0;
  };
  if (word.length < 6 || known(everything)) return known;
  return ({ folded }) => (term.isNearIn(folded) ? weights.typo : 0);
}

interface Prepared {
  passage: Passage;
  /** Its title and each everyday name, with the number of its words. */
  names: (Text & { size: number })[];
  body: Text;
}

export interface Index {
  all: Prepared[];
  everything: Text;
}

export function indexOf(passages: Passage[]): Index {
  const all = passages.map((passage) => ({
    passage,
    names: [passage.title, ...passage.everydayNames].map((name) => {
      return { ...textOf(name), size: subjectWords(name).length };
    }),
    body: textOf(passage.paragraphs.join('\n')),
  }));
  const texts = all.flatMap(({ names, body }) => [...names, body]);
  const roots = new Set(texts.flatMap((text) => [...text.roots]));
  return { all, everything: { folded: texts.map(({ folded }) => folded).join('\n'), roots } };
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** The passages that answer a question, best first. None does unless it covers enough of the question. */
export function rank({ all, everything }: Index, question: string, section: Section): Passage[] {
  const matchers = subjectWords(question).map((word) => matcherOf(word, everything));
  const matches = all.map(({ passage, names, body }) => {
    const byName = names.map((name) => matchers.map((match) => match(name)));
    const inNames = matchers.map((_, at) => Math.max(...byName.map((row) => row[at] ?? 0)));
    const words = matchers.map((match, at) =>
      Math.max(inNames[at] ?? 0, weights.text * match(body)),
    );
    // How much of one of its names the question says.
    const named = Math.max(...byName.map((row, at) => sum(row) / (names[at]?.size || Infinity)));
    return { passage, words, named: Math.min(named, 1) };
  });
  const rarities = matchers.map((_, at) => {
    const holders = sum(matches.map(({ words }) => (words[at] ?? 0) ** 2));
    // A word that no passage has is the surest sign of another subject.
    return Math.log(1 + all.length / (holders + 0.3));
  });
  return matches
    .map(({ passage, words, named }) => {
      const cover = sum(words.map((word, at) => word * (rarities[at] ?? 0))) / sum(rarities);
      const answers =
        cover + weights.wholeName * named ** 2 >= LEAST_COVER &&
        named >= (passage.explains ? 0 : 0.6);
      const boost = passage.section === section ? weights.section : 1;
      return { passage, score: answers ? cover * (1 + named / 2) * boost : 0 };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || Number(b.passage.explains) - Number(a.passage.explains))
    .map(({ passage }) => passage);
}

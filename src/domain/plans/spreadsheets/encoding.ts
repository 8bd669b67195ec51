import { TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { msg } from '@lingui/core/macro';
import { analyse } from 'chardet';
import type { EncodingDoubt } from './conventions.ts';
import { type Encoding, encodings, excerpt, unreadable } from './sheet.ts';

/** chardet takes seconds over 10 MB. */
const SAMPLE_BYTES = 256 * 1024;
/** chardet gives this score to an encoding that it has merely not ruled out. */
const NO_EVIDENCE = 10;

/** chardet scores Windows-1252 by English words, which an Arabic file has too, so that is never sure. */
export function encodingOf(bytes: Uint8Array): Encoding | undefined {
  const [best] = analyse(bytes.subarray(0, SAMPLE_BYTES));
  if (!best || best.confidence <= NO_EVIDENCE || best.name === 'windows-1252') return undefined;
  return encodings.find((name) => name.toLowerCase() === best.name.toLowerCase());
}

/** The question to ask when chardet is unsure. There is none if the likeliest answers all agree. */
export function encodingQuestion(
  bytes: Uint8Array,
  likelihood: (text: string) => number,
): EncodingDoubt {
  const all = encodings.map((name) => {
    const text = new TextDecoder(name).decode(bytes);
    return { name, text, score: likelihood(text) };
  });
  const best = Math.max(1, ...all.map(({ score }) => score));
  const answers = all.filter(({ score }) => score === best);
  const [first = { name: 'Windows-1252', text: '' } as const] = answers;
  if (answers.every(({ text }) => text === first.text)) return { way: first.name };
  let at = 0;
  while (answers.every(({ text }) => text[at] === first.text[at])) at += 1;
  const from = Math.max(first.text.lastIndexOf('\n', at) + 1, at - 15);
  const example = (text: string): string =>
    excerpt(
      text
        .slice(from)
        .split(/[\r\n]/, 1)
        .join(),
    );
  const readings = Object.fromEntries(answers.map(({ name, text }) => [name, example(text)]));
  return { way: undefined, readings };
}

/** Not the platform's decoder, because Node 20's reads Windows-1252 as Latin-1. */
export function decode(bytes: Uint8Array, encoding: Encoding): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw unreadable(
      msg`The file has a character that cannot be read as ${encoding}. Choose another encoding, or save it again as CSV UTF-8.`,
    );
  }
}

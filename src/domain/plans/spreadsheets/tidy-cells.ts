import * as v from 'valibot';
import { isHolder } from '../../documents/envelope.ts';

/** Turns a cell's text as another app writes it into what it means. An empty result is an empty cell. */
export type Tidy = (text: string) => string;

export const without =
  (pattern: RegExp): Tidy =>
  (text) =>
    text.replace(pattern, '');

/** `[Sara, Omar]` and `["Home"]`. */
export const bracketedNames: Tidy = (text) =>
  /^\[.*\]$|^null$/.test(text) ? text.replace(/^\[|\]$|"|^null$/g, '') : text;

export const escapedLines: Tidy = (text) => text.replaceAll('\\n', '\n');

const json = v.pipe(v.string(), v.regex(/^([[{]|null$)/), v.parseJson());
const DEEPEST = 6;

function textsIn(value: unknown, depth: number): string[] {
  if (typeof value === 'string') return [value];
  if (depth > DEEPEST || !(Array.isArray(value) || isHolder(value))) return [];
  // A comment's author and time are not its text.
  const inner =
    isHolder(value) && (value.text ?? value.name)
      ? [value.text ?? value.name, value.items]
      : Object.values(value);
  return inner.flatMap((one) => textsIn(one, depth + 1));
}

/** The words of comments and checklists that are written as JSON, one a line. */
export const jsonTexts: Tidy = (text) => {
  const parsed = v.safeParse(json, text);
  return parsed.success ? textsIn(parsed.output, 0).join('\n') : text;
};

/** Notion follows a related page's name with its address or its file. */
export const withoutPageLink = without(
  / \((?:https:\/\/\w+\.notion\.\w+\/|[^\s(]*[\da-f]{32})[^\s)]*\)/g,
);

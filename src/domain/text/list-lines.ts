import { blankIfInvisible } from './characters.ts';

export interface ListLine {
  text: string;
  /** Whether its box was ticked. */
  done: boolean;
}

// A dash or a number is a marker only before a space, so that "-5 degrees" and "10 - 12 pages" stay whole.
const BULLET =
  /^(?:[•◦▪‣●○■]|(?:[-*+–—·]|\(?\p{Nd}{1,3}(?:[-.)]| -(?! \p{Nd})))(?=\s|$)|\p{Nd}{1,3}[-.)](?=\p{sc=Arabic}(?<!\p{Nd})))/u;
const BOX = /^(?:\[ ?\]|[☐□⬜]|(?<tick>\[[x✓✔]\]|[☑☒✅✓✔]))\ufe0f?/iu;

const trimmed = (text: string): string => text.replace(/^[\s\p{Cf}]+/u, '').trimEnd();

function lineOf(written: string): ListLine {
  const rest = trimmed(trimmed(written.replaceAll('\t', ' ')).replace(BULLET, ''));
  const box = BOX.exec(rest);
  const text = trimmed(blankIfInvisible(rest.slice(box?.[0].length)));
  return { text, done: Boolean(box?.groups?.tick) };
}

/** The lines of a typed or pasted list that hold something, without their bullets, numbers and boxes. */
export function listLines(text: string): ListLine[] {
  return text
    .split(/[\n\v\f\r\x85\u2028\u2029]+/)
    .map(lineOf)
    .filter((line) => line.text);
}

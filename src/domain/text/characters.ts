/** Direction marks, joiners and fillers: a keyboard or a paste leaves them, and nobody sees them. */
const INVISIBLE = /[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;

/** A letter with its marks, a flag, or an emoji of several parts. Firefox 115 has no `Intl.Segmenter`. */
const CHARACTER = /(?:\p{RI}\p{RI}|\P{Cf})(?:\u200d\p{ExtPict}|[\p{M}\p{EMod}\p{Cf}])*/gu;

/** The longest emoji has ten. More than this for every character is no writing. */
const MOST_CODE_POINTS_EACH = 10;

export function withoutInvisible(text: string): string {
  return text.replace(INVISIBLE, '');
}

/** Text in which nothing shows keeps only its spaces, so that it counts as empty. */
export function blankIfInvisible(text: string): string {
  return /[^\s\p{Cf}\p{Default_Ignorable_Code_Point}]/u.test(text) ? text : withoutInvisible(text);
}

/** The characters that a reader would count. */
export function charactersOf(text: string): string[] {
  return text.match(CHARACTER) ?? [];
}

export function fitsIn(text: string, limit: number): boolean {
  if (text.length <= limit) return true;
  const most = limit * MOST_CODE_POINTS_EACH;
  return text.length <= 2 * most && [...text].length <= most && charactersOf(text).length <= limit;
}

/** 32 bits that change with the text. It notices an edit, and withstands no attack. */
export function shortHash(text: string): number {
  let hash = 0;
  for (const letter of text) hash = (Math.imul(hash, 65_599) + (letter.codePointAt(0) ?? 0)) >>> 0;
  return hash;
}

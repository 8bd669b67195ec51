/** Keeps a name or a date in its own direction inside other text. */
export function isolated(text: string): string {
  return `\u2068${text}\u2069`;
}

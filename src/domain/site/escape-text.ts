import { allowedTags } from './allowed-tags.ts';

/** The elements that pasted HTML has with no closing tag. */
const unclosed = 'br hr img wbr'.split(' ');

/**
 * Escapes each `<` that is someone's text, as in `<help@example.test>` or `<your name>`. A browser
 * would read it as a tag, and a sanitiser would then drop the words.
 */
export function withTextEscaped(html: string): string {
  const closed = new Set(
    [...html.matchAll(/<\/([a-z][\w:-]*)\s*>/gi)].map(([, name]) => name?.toLowerCase()),
  );
  return html.replace(
    /<(?!!--)(?:\/?([a-z][\w:-]*)(\s[^<>]*)?\/?>)?/gi,
    (all, written = '', rest = '') => {
      const name = written.toLowerCase();
      const isBare = !/[^\s/]/.test(rest) && [...allowedTags, ...unclosed].includes(name);
      const isTag = isBare || closed.has(name) || /^\s+[\w-]+=/.test(rest);
      return isTag ? all : `&lt;${all.slice(1)}`;
    },
  );
}

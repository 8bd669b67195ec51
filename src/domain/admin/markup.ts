import { withTextEscaped } from '../site/escape-text.ts';

/** Text that is typed with no tags around it becomes paragraphs, at its blank lines. */
export function withParagraphs(html: string): string {
  return withTextEscaped(html)
    .split(/\n\s*\n/)
    .map((block) => block.trim())
    .filter(Boolean)
    .map((block) =>
      /<\/?(p|h\d|ul|ol|li)\b/i.test(block) ? block : `<p>${block.replaceAll('\n', '<br>')}</p>`,
    )
    .join('\n\n');
}

/** The reverse, for editing: tags are hard to read, above all among Arabic words. */
export function withoutParagraphs(html: string): string {
  const unescaped = html.replaceAll('&lt;', '<');
  // An escaped tag must stay escaped, or the next save would make markup of it.
  const text = withTextEscaped(unescaped) === withTextEscaped(html) ? unescaped : html;
  const bare = text.replace(/\s*<p>(.*?)<\/p>\s*/gs, '\n\n$1\n\n');
  return bare === text ? text : bare.replace(/\n{3,}/g, '\n\n').trim();
}

export type Mark = 'heading' | 'bold' | 'list' | 'link';

/** Puts tags round the stretch from `start` to `end`. `caret` is where typing should go on. */
export function marked(
  text: string,
  start: number,
  end: number,
  mark: Mark,
): { text: string; caret: number } {
  const chosen = text.slice(start, end);
  const [before, after] = {
    heading: [`\n\n<h3>${chosen}`, '</h3>\n\n'],
    bold: [`<strong>${chosen}`, '</strong>'],
    list: [`\n\n<ul>\n<li>${chosen.trim().split(/\n+/).join('</li>\n<li>')}`, '</li>\n</ul>\n\n'],
    link: ['<a href="https://', `">${chosen}</a>`],
  }[mark];
  const head = (text.slice(0, start) + before).trimStart();
  return { text: head + after + text.slice(end), caret: head.length };
}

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

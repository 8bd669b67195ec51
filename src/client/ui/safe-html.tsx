import DOMPurify from 'dompurify';
import { type ReactElement, useMemo } from 'react';
import { allowedTags } from '#domain/site/allowed-tags.ts';
import { withTextEscaped } from '#domain/site/escape-text.ts';
import styles from './safe-html.module.css';

// A link opens beside the app: an installed app has no Back button to return by.
DOMPurify.addHook('afterSanitizeAttributes', (node) => {
  if (!node.hasAttribute('href')) return;
  node.setAttribute('target', '_blank');
  node.setAttribute('rel', 'noreferrer');
});

interface SafeHtmlProps {
  html: string;
  /** Keeps the line breaks of a text that has no tags. */
  keepLines?: boolean;
}

/** The only way to show an operator's HTML: headings, paragraphs, lists, emphasis and links. */
export function SafeHtml({ html, keepLines }: SafeHtmlProps): ReactElement {
  const clean = useMemo(
    () =>
      DOMPurify.sanitize(withTextEscaped(html), {
        ALLOWED_TAGS: allowedTags,
        ALLOWED_ATTR: ['href'],
        ALLOW_ARIA_ATTR: false,
        ALLOW_DATA_ATTR: false,
      }),
    [html],
  );
  return (
    <div
      className={styles.prose}
      data-lines={keepLines && !clean.includes('</')}
      dangerouslySetInnerHTML={{ __html: clean }}
    />
  );
}

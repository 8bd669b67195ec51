import DOMPurify from 'dompurify';
import { type ReactElement, useMemo } from 'react';
import { allowedTags } from '#domain/site/allowed-tags.ts';
import { withTextEscaped } from '#domain/site/escape-text.ts';
import { splitAtDigitGroups } from '#domain/text/direction.ts';
import styles from './safe-html.module.css';

// A link opens beside the app: an installed app has no Back button to return by.
DOMPurify.addHook('afterSanitizeAttributes', (node) => {
  if (!node.hasAttribute('href')) return;
  node.setAttribute('target', '_blank');
  node.setAttribute('rel', 'noreferrer');
});

/** Keeps the groups of a phone or account number in their order among Arabic words. */
function orderDigitGroups(parent: Node): void {
  for (const node of [...parent.childNodes]) {
    if (!(node instanceof Text)) orderDigitGroups(node);
    else {
      const pieces = splitAtDigitGroups(node.data).map((textContent, at) =>
        at % 2
          ? Object.assign(document.createElement('bdo'), { dir: 'ltr', textContent })
          : textContent,
      );
      node.replaceWith(...pieces);
    }
  }
}

function cleaned(html: string): { html: string; hasTags: boolean } {
  const holder = document.createElement('div');
  holder.append(
    DOMPurify.sanitize(withTextEscaped(html), {
      ALLOWED_TAGS: allowedTags,
      ALLOWED_ATTR: ['href'],
      ALLOW_ARIA_ATTR: false,
      ALLOW_DATA_ATTR: false,
      RETURN_DOM_FRAGMENT: true,
    }) ?? '',
  );
  const hasTags = holder.innerHTML.includes('</');
  orderDigitGroups(holder);
  return { html: holder.innerHTML, hasTags };
}

interface SafeHtmlProps {
  html: string;
  /** Keeps the line breaks of a text that has no tags. */
  keepLines?: boolean;
}

/** The only way to show an operator's HTML: headings, paragraphs, lists, emphasis and links. */
export function SafeHtml({ html, keepLines }: SafeHtmlProps): ReactElement {
  const clean = useMemo(() => cleaned(html), [html]);
  return (
    <div
      className={styles.prose}
      data-lines={keepLines && !clean.hasTags}
      dangerouslySetInnerHTML={{ __html: clean.html }}
    />
  );
}

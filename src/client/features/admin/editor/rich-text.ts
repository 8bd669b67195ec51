import DOMPurify from 'dompurify';
import Squire from 'squire-rte';
import { allowedTags } from '#domain/site/allowed-tags.ts';

/** The editor's own tags, and those of pasted text, by what the catalogue stores in their place. */
const storedAs: Record<string, string> = { B: 'strong', I: 'em', DIV: 'p' };
/** Its own, since `SafeHtml` has the shared one add attributes to links. */
const purifier = DOMPurify(window);
const BLOCKS = 'p, div, ul, ol, h1, h2, h3, h4, h5, h6';

/** Only what `SafeHtml` will show, so that the editor shows nothing that a customer would not see. */
function cleaned(html: string): DocumentFragment {
  const fragment = purifier.sanitize(html, {
    ALLOWED_TAGS: [...allowedTags, ...Object.keys(storedAs)],
    ALLOWED_ATTR: ['href'],
    ALLOW_ARIA_ATTR: false,
    ALLOW_DATA_ATTR: false,
    RETURN_DOM_FRAGMENT: true,
  });
  return fragment ?? document.createDocumentFragment();
}

export function openEditor(root: HTMLElement): Squire {
  const editor = new Squire(root, {
    blockTag: 'P',
    sanitizeToDOMFragment: (html) => document.importNode(cleaned(html), true),
  });
  // Tab must leave the field, and the other keys make formats that are not kept.
  editor.setKeyHandler('Tab', null).setKeyHandler('Shift-Tab', null);
  for (const key of ['u', 'd', ']', 'Shift-5', 'Shift-6', 'Shift-7']) {
    for (const held of ['Ctrl', 'Meta']) {
      editor.setKeyHandler(`${held}-${key}`, (_, event) => event.preventDefault());
    }
  }
  return editor;
}

/** The editor's text as the catalogue stores it. It is empty if there are no words. */
export function storedHtml(editor: Squire): string {
  const holder = document.createElement('div');
  holder.append(cleaned(editor.getHTML()));
  for (const element of holder.querySelectorAll('b, i, div')) {
    const renamed = document.createElement(storedAs[element.tagName] ?? 'p');
    renamed.append(...element.childNodes);
    element.replaceWith(...(renamed.querySelector(BLOCKS) ? renamed.childNodes : [renamed]));
  }
  for (const block of holder.querySelectorAll(`${BLOCKS}, li`)) {
    // The editor keeps a line break at the end of a block, for the caret.
    if (block.lastChild instanceof HTMLBRElement) block.lastChild.remove();
    if (!block.textContent.trim()) block.remove();
  }
  return holder.innerHTML.replace(/(&nbsp;|\n)/g, ' ');
}

/** Makes the chosen paragraphs headings, or paragraphs again. */
export function setHeading(editor: Squire, isHeading: boolean): void {
  editor.modifyBlocks((blocks) => {
    for (const block of [...blocks.children]) {
      if (!/^(P|DIV|H\d)$/.test(block.tagName)) continue;
      const made = document.createElement(isHeading ? 'h3' : 'p');
      made.append(...block.childNodes);
      block.replaceWith(made);
    }
    return blocks;
  });
}

/** Enough to tell one text from another, and short enough to lie within one element. */
const SOUGHT_LENGTH = 40;

function holderOf(root: Element, text: string): HTMLElement | undefined {
  const start = (text.split('\n')[0] ?? '').trim().slice(0, SOUGHT_LENGTH);
  const holders = [...root.querySelectorAll<HTMLElement>(':not(option, svg *)')].filter(
    (element) => {
      if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) {
        return element.value.includes(start);
      }
      const own = [...element.childNodes].filter((node) => node instanceof Text);
      return own.some(({ data }) => data.includes(start));
    },
  );
  const shown = holders.filter(
    (one) =>
      one.closest('details') ??
      (one.getClientRects().length > 0 && !one.closest('.visually-hidden')),
  );
  const found = shown.find(({ textContent }) => textContent.trim() === text) ?? shown[0];
  return found?.closest<HTMLElement>('summary, button, a, h1, h2, h3, li, p') ?? found;
}

/** The element that shows the first of these texts, in the open dialog or else on the screen. */
export function textOnPage(texts: string[]): HTMLElement | undefined {
  const root = document.querySelector('dialog[open]') ?? document.querySelector('main');
  for (const text of texts) {
    const holder = root && holderOf(root, text);
    if (holder) return holder;
  }
  return undefined;
}

/** A system with no locale gives "C" as its language, on which uPlot throws as it loads. */
function mendLanguageTag(): void {
  try {
    Intl.getCanonicalLocales(navigator.language);
  } catch {
    Object.defineProperty(navigator, 'language', { value: 'en' });
  }
}

/** Fills what the oldest supported browsers lack. A newer one fetches none of it. */
export function loadPolyfills(): Promise<unknown> {
  mendLanguageTag();
  return Promise.all([
    'togglePopover' in HTMLElement.prototype ||
      import('@oddbird/popover-polyfill/fn').then(({ apply }) => apply()),
    CSS.supports('selector(:has(a))') ||
      import('css-has-pseudo/browser').then(({ default: apply }) => apply(document)),
  ]);
}

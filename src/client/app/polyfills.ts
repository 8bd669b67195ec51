/** Fills what the oldest supported browsers lack. A newer one fetches none of it. */
export function loadPolyfills(): Promise<unknown> {
  return Promise.all([
    'togglePopover' in HTMLElement.prototype ||
      import('@oddbird/popover-polyfill/fn').then(({ apply }) => apply()),
    CSS.supports('selector(:has(a))') ||
      import('css-has-pseudo/browser').then(({ default: apply }) => apply(document)),
  ]);
}

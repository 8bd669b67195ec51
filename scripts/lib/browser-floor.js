/** The oldest browsers that the app runs in, by Vite's names. public/boot.js turns older ones away. */
export const oldestBrowsers = { chrome: '111', firefox: '115', safari: '16.4', ios: '16.4' };

/** All that every engine had by 2022 is in them. Any other CSS needs `@supports` or a line here. */
export const allowedCss = {
  available: 2022,
  // They have `color-mix` and `oklch`, and the build rewrites `light-dark`.
  allowFunctions: ['color-mix', 'oklch', 'light-dark'],
  // `:has` has a polyfill.
  allowSelectors: ['has', 'marker'],
  allowAtRules: ['page'],
  allowPropertyValues: { 'break-after': ['avoid'] },
  allowProperties: [
    // They have these, though some detail came later.
    ...['accent-color', 'container-type', 'outline', 'overscroll-behavior', 'paint-order'],
    ...['overscroll-behavior-inline', 'print-color-adjust', 'resize', 'text-size-adjust'],
    // `ui/use-growth.ts` stands in for it.
    'field-sizing',
    // A page works as well without these.
    ...[
      'content-visibility',
      'contain-intrinsic-block-size',
      'page',
      'scrollbar-width',
      'text-wrap',
    ],
  ],
};

import type { ElementType, Key, ReactElement } from 'react';
import { jsx as reactJsx } from 'react/jsx-runtime';
import { type Props, withTypedText } from './typed-text.ts';

// What the app's JSX compiles to: see `jsxImportSource` in vite.config.ts.

export { createElement, Fragment } from 'react';

export function jsx(type: ElementType, props: Props, key?: Key): ReactElement {
  return reactJsx(type, withTypedText(type, props), key);
}

/** In a production build React's two are one function. */
export const jsxs = jsx;

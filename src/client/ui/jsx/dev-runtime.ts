import { jsxDEV as reactJsx } from 'react/jsx-dev-runtime';
import { withTypedText } from './typed-text.ts';

export { Fragment } from 'react/jsx-dev-runtime';

export const jsxDEV: typeof reactJsx = (type, props, ...rest) =>
  reactJsx(type, withTypedText(type, props ?? {}), ...rest);

import { createElement, isValidElement, type ReactNode } from 'react';
import { directionOfText, hasRightToLeft, splitAtDigitGroups } from '#domain/text/direction.ts';

export interface Props {
  dir?: unknown;
  value?: unknown;
  children?: ReactNode;
}

function textIn(node: unknown): string {
  if (Array.isArray(node)) return node.map(textIn).join('');
  if (isValidElement<Props>(node)) return textIn(node.props.children);
  return typeof node === 'string' ? node : '';
}

/** Western digits after a Latin word run on with it. Set apart, they would jump to its other side. */
function followsLatin(number: string, before = ''): boolean {
  return /\d/.test(number) && /[a-z][^\p{L}\n\u2069]*$/iu.test(before);
}

/** A text in which each phone or account number keeps the order of its groups. */
export function withDigitGroups(
  text: string,
  draw: (piece: string) => ReactNode = (piece) => piece,
): ReactNode {
  const pieces = splitAtDigitGroups(text);
  if (pieces.length === 1) return draw(text);
  return pieces.map((piece, key) =>
    key % 2 && !followsLatin(piece, pieces[key - 1])
      ? createElement('bdo', { key, dir: 'ltr' }, draw(piece))
      : draw(piece),
  );
}

/**
 * `<bdi>` and `dir="auto"` mark what someone typed. A browser goes by its first letter, so that an
 * Arabic sentence which begins with "PDF" would run left to right. Here most of its letters decide.
 */
export function withTypedText(type: unknown, props: Props): Props {
  const { dir = type === 'bdi' && 'auto', value, children } = props;
  if (dir !== 'auto' || typeof type !== 'string') return props;
  const text = textIn(value ?? children);
  if (!hasRightToLeft(text)) return props;
  const direction = directionOfText(text);
  // Where the first letter is right, the browser may go on to judge each paragraph of a field.
  const isPlain = direction === directionOfText(/\p{L}/u.exec(text)?.[0] ?? '');
  return {
    ...props,
    ...(!isPlain && { dir: direction }),
    ...(typeof children === 'string' && { children: withDigitGroups(children) }),
  };
}

import { Fragment, type ReactElement } from 'react';
import { withDigitGroups } from './jsx/typed-text.ts';

/** A web address, without the punctuation of the sentence around it. */
const ADDRESS = /(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)\u060c\u061b\u061f])/;

/** Plain text in which web addresses can be followed. */
export function LinkedText({ text }: { text: string }): ReactElement {
  return (
    <p>
      {text.split(ADDRESS).map((piece, at) =>
        at % 2 ? (
          <a key={at} href={piece} target="_blank" rel="noreferrer" dir="ltr">
            {piece}
          </a>
        ) : (
          <Fragment key={at}>{withDigitGroups(piece)}</Fragment>
        ),
      )}
    </p>
  );
}

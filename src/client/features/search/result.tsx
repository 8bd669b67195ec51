import { useLingui } from '@lingui/react/macro';
import { type ComponentProps, Fragment, type ReactElement, type ReactNode } from 'react';
import { withDigitGroups } from '#client/ui/jsx/typed-text.ts';
import type { Entry } from '#domain/search/entry.ts';
import { excerptOf, holdsAny } from '#domain/search/excerpt.ts';
import type { Term } from '#domain/search/terms.ts';
import styles from './search.module.css';

/** More than two lines can show. */
const MOST_LETTERS = 200;

/** Whole words are marked, since a mark inside an Arabic word would break its joins. */
function Marked({ text, terms }: { text: string; terms: Term[] }): ReactElement {
  const marked = (piece: string): ReactNode =>
    piece
      .split(/(\s+)/)
      .map((part, at) => (holdsAny(part, terms) ? <mark key={at}>{part}</mark> : part));
  return <bdi>{withDigitGroups(text.slice(0, MOST_LETTERS), marked)}</bdi>;
}

type ResultProps = ComponentProps<'li'> & { entry: Entry; terms: Term[] };

export function Result({ entry, terms, ...option }: ResultProps): ReactElement {
  const { i18n } = useLingui();
  const excerpt = excerptOf(entry, terms)?.excerpt;
  return (
    <li role="option" className={styles.result} {...option}>
      <span>
        <Marked text={entry.title} terms={terms} />
      </span>
      {excerpt && (
        <small>
          <Marked text={excerpt} terms={terms} />
        </small>
      )}
      <small className={styles.trail}>
        <strong>{i18n._(entry.label)}</strong>
        {[...new Set(entry.trail)].map((name) => (
          <Fragment key={name}>
            {' · '}
            <bdi>{name}</bdi>
          </Fragment>
        ))}
      </small>
    </li>
  );
}

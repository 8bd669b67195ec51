import type { MessageDescriptor } from '@lingui/core';
import { fold } from '../folding.ts';
import type { Findable } from './find.ts';

/** One thing that can be found: a document, one of its parts, or an item of the catalogue. */
export interface Entry {
  id: string;
  /** What sort of thing it is. */
  label: MessageDescriptor;
  title: string;
  /** What else people call it. */
  everydayNames?: string[];
  /** Its other words, a field or a point in each. */
  texts: string[];
  /** The names of what holds it, outermost first. */
  trail: string[];
  href: string;
  /** Whether `href` itself leads to the very place on its screen. */
  isExact: boolean;
}

export type Indexed = Findable<Entry>;

/** Folds all the entries in one call, which is many times faster than one for each. No text holds NUL. */
export function indexed(entries: Entry[]): Indexed[] {
  const joined = entries
    .map(({ title, everydayNames = [], texts }) =>
      [title, everydayNames.join('\n'), texts.join('\n')].join('\0'),
    )
    .join('\0');
  const folded = fold(joined).split('\0');
  return entries.map((item, at) => {
    const [title = '', others, texts] = folded.slice(3 * at, 3 * at + 3);
    const names = others ? `${title}\n${others}` : title;
    return { item, title, names, all: `${names}\n${texts}`, isPart: item.trail.length > 0 };
  });
}

import { msg } from '@lingui/core/macro';
import { AppError } from '../../app-error.ts';
import type { Vision } from './vision.ts';

/** A pick that is no wish of the list, or one of the ten that is not in the twenty, would not count. */
export function checkPicks(
  { top20, top10 }: Partial<Pick<Vision, 'top20' | 'top10'>>,
  vision: Vision,
): void {
  function wordsOf(pick: string): string {
    const wish = vision.wishes.find(({ id, name }) => id === pick || name === pick);
    if (!wish) throw new AppError(422, 'noSuchWish', msg`“${pick}” is not a wish in this list.`);
    return wish.name;
  }
  const shortlist = top20 === undefined ? vision.top20 : top20?.map(wordsOf);
  const name = top10?.map(wordsOf).find((words) => shortlist && !shortlist.includes(words));
  if (name) throw new AppError(422, 'notInTop20', msg`“${name}” is not among the top 20.`);
}

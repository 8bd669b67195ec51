import { msg } from '@lingui/core/macro';
import { AppError } from '../../app-error.ts';
import { defineKind, viewHead } from '../../documents/kind.ts';
import { MOST_WISHES, picksOf, stateOf, type Vision, visionContent, type Wish } from './vision.ts';
import { rewordPicks } from './wish-edits.ts';

function pickView(names: string[], wishes: Wish[]) {
  return names.map((name, order) => {
    return { id: wishes.find((wish) => wish.name === name)?.id, name, order };
  });
}

export const visions = defineKind<Vision, { wishes: Wish }>({
  name: 'vision',
  label: msg`Vision`,
  path: '/wish',
  content: visionContent,
  sharedAs: 'wish',
  parts: { wishes: { label: msg`Wish`, param: 'itemId' } },
  fields: { name: msg`Name`, top10: msg`Top 10`, top20: msg`Top 20` },
  unsearched: ['top10', 'top20'],
  title: (vision) => vision.name,
  link: (id) => `/content/preparation/visions?open=${id}`,
  refresh: rewordPicks,
  checkCounts: (countOf) => {
    const limit = MOST_WISHES;
    if (countOf('wishes') > limit) {
      throw new AppError(422, 'tooManyWishes', msg`The most wishes a list can hold is ${limit}.`);
    }
  },
  view: (doc) => {
    const { name, wishes } = doc.data;
    const { top20, top10 } = picksOf(doc.data);
    return {
      ...viewHead(doc),
      name,
      state: stateOf(doc.data),
      wishes: wishes.map((wish, order) => ({ ...wish, order })),
      wishesCount: wishes.length,
      top20: pickView(top20, wishes),
      top10: pickView(top10, wishes),
    };
  },
});

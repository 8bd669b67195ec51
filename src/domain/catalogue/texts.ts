import * as v from 'valibot';
import { firstPageItem } from '../site/first-page.ts';
import {
  day,
  everydayNames,
  fileByLanguage,
  html,
  line,
  optionalFileByLanguage,
  paragraph,
} from './controls.ts';
import { screen } from './screens.ts';

/** The catalogue's kinds that explain the product. HTML is the operator's, and is shown cleaned. */
export const textItems = [
  firstPageItem,
  v.object({
    kind: v.literal('faq'),
    id: v.string(),
    /** Set for a question about pure tones and other sources, which have a page of their own. */
    isSalMagicFAQ: v.boolean(),
    onFirstPage: v.optional(v.boolean()),
    question: line,
    answer: paragraph,
    everydayNames,
    screen: v.optional(screen),
  }),
  /** A page of the user's guide: what one tool is for, and how to use it. */
  v.object({
    kind: v.literal('guide'),
    id: v.string(),
    name: line,
    everydayNames,
    description: paragraph,
    screen,
  }),
  v.object({
    kind: v.literal('terms'),
    id: v.string(),
    version: v.string(),
    updatedAt: day,
    html,
  }),
  /** The id is the slug of `GET /description/{slug}`, and the content is HTML. */
  v.object({ kind: v.literal('description'), id: v.string(), content: html }),
  /** The id is the slug of `GET /video-tutorial/{slug}`. */
  v.object({
    kind: v.literal('tutorial'),
    id: v.string(),
    url: fileByLanguage('video'),
    captionsUrl: optionalFileByLanguage('captions'),
  }),
] as const;

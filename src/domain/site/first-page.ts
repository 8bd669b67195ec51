import * as v from 'valibot';
import { bilingual } from '../catalogue/bilingual.ts';
import { line, optionalFile, optionalFileByLanguage, paragraph } from '../catalogue/controls.ts';

/** What a visitor reads at `/`. Anyone may fetch the files that it names. */
export const firstPageItem = v.object({
  kind: v.literal('firstPage'),
  id: v.string(),
  headline: line,
  intro: paragraph,
  picture: optionalFileByLanguage('image'),
  sections: v.array(
    v.object({ name: line, description: paragraph, picture: optionalFileByLanguage('image') }),
  ),
  sampleName: line,
  sampleUrl: optionalFile('audio'),
  previewPicture: optionalFileByLanguage('image'),
});
export type FirstPageItem = v.InferOutput<typeof firstPageItem>;

/** What `GET /first-page` gives. `page` is null if an Admin has hidden it. */
export const firstPage = v.object({
  page: v.nullable(firstPageItem),
  questions: v.array(v.object({ id: v.string(), question: bilingual, answer: bilingual })),
});
export type FirstPage = v.InferOutput<typeof firstPage>;

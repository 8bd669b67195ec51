import * as v from 'valibot';
import { bilingual } from './bilingual.ts';

// Each field's `control` tells the Admin's editor what to draw for it.
export const line = v.pipe(bilingual, v.metadata({ control: 'line' }));
export const paragraph = v.pipe(bilingual, v.metadata({ control: 'paragraph' }));
export const html = v.pipe(bilingual, v.metadata({ control: 'html' }));
/** Points that each begin with a dash. */
export const points = v.pipe(bilingual, v.metadata({ control: 'points' }));
/** What else people call a thing, parted by commas. Search and the assistant find it by them. */
export const everydayNames = v.optional(paragraph);
/** The Arabic of an affirmation as a woman says it. Most need none. */
export const feminine = v.optional(v.string());
export const colour = v.pipe(v.string(), v.hexColor(), v.metadata({ control: 'colour' }));
/** A day, as an ISO 8601 timestamp. */
export const day = v.pipe(v.string(), v.metadata({ control: 'day' }));
export const positive = v.pipe(v.number(), v.gtValue(0));

type FileControl = 'audio' | 'video' | 'image' | 'captions';

export const file = (control: FileControl) => v.pipe(v.string(), v.metadata({ control }));
export const optionalFile = (control: FileControl) => v.optional(v.nullable(file(control)), null);
/** One file for each language, as a video with words needs. */
export const fileByLanguage = (control: FileControl) =>
  v.object({ ar: file(control), en: file(control) });
export const optionalFileByLanguage = (control: FileControl) =>
  v.optional(v.object({ ar: optionalFile(control), en: optionalFile(control) }), {});

/** The id of an item of the kind `of`. */
export const reference = (of: string) =>
  v.pipe(v.string(), v.metadata({ control: 'reference', of }));

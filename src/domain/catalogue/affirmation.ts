import * as v from 'valibot';
import {
  colour,
  feminine,
  file,
  fileByLanguage,
  html,
  line,
  optionalFile,
  optionalFileByLanguage,
  paragraph,
  positive,
  reference,
} from './controls.ts';

const named = { id: v.string(), name: line };
const spoken = {
  ...named,
  url: fileByLanguage('video'),
  captionsUrl: optionalFileByLanguage('captions'),
};

/** The catalogue's kinds for the Affirmation programme. */
export const affirmationItems = [
  /** The first one is shown. With none, nobody is asked to calibrate. */
  v.object({ kind: v.literal('calibration'), ...spoken }),
  v.object({ kind: v.literal('intentionCategory'), ...named }),
  v.object({
    kind: v.literal('intention'),
    ...named,
    feminine,
    categoryId: reference('intentionCategory'),
  }),
  v.object({ kind: v.literal('subliminalCategory'), ...named }),
  v.object({
    kind: v.literal('subliminalPhrase'),
    ...named,
    feminine,
    categoryId: reference('subliminalCategory'),
  }),
  v.object({
    kind: v.literal('subliminalAudio'),
    ...named,
    description: paragraph,
    html,
    colour,
    imageUrl: optionalFile('image'),
    frequency: v.optional(v.nullable(positive), null),
    seconds: positive,
    audioUrl: file('audio'),
  }),
  v.object({ kind: v.literal('subliminalVideo'), ...spoken, html }),
  /** The picture of how to use the audios. Its description is for those who cannot see it. */
  v.object({
    kind: v.literal('subliminalGuide'),
    ...named,
    description: paragraph,
    picture: fileByLanguage('image'),
  }),
  v.object({ kind: v.literal('protection'), ...spoken, description: paragraph }),
] as const;

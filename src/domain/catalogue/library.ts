import * as v from 'valibot';
import {
  colour,
  day,
  html,
  line,
  optionalFile,
  optionalFileByLanguage,
  paragraph,
  reference,
} from './controls.ts';

const titled = { id: v.string(), name: line, description: paragraph };
const filmed = {
  videoUrl: optionalFileByLanguage('video'),
  captionsUrl: optionalFileByLanguage('captions'),
  imageUrl: optionalFile('image'),
};

/** The catalogue's kinds for training and learning. */
export const libraryItems = [
  v.object({ kind: v.literal('trainingCategory'), ...titled }),
  v.object({
    kind: v.literal('training'),
    ...titled,
    categoryId: reference('trainingCategory'),
    lecturerName: line,
    html,
    colour,
    ...filmed,
  }),
  /** A video if it has one, and otherwise audio. */
  v.object({
    kind: v.literal('learning'),
    ...titled,
    speciality: line,
    createdAt: day,
    soundUrl: optionalFile('audio'),
    /** Makes it a guided lesson: each line is shown and spoken in turn, over the audio. */
    spoken: v.optional(paragraph, { ar: '', en: '' }),
    ...filmed,
  }),
] as const;

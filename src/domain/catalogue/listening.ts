import * as v from 'valibot';
import {
  colour,
  file,
  html,
  line,
  optionalFile,
  paragraph,
  points,
  positive,
  reference,
} from './controls.ts';

const hertz = v.optional(v.nullable(positive), null);
const group = { id: v.string(), name: line, description: paragraph };
const pictured = { ...group, colour, imageUrl: optionalFile('image') };
const sound = { ...pictured, frequency: hertz, seconds: positive, audioUrl: file('audio') };
const filmed = { videoUrl: optionalFile('video'), gifUrl: optionalFile('image') };

/** One recording of a wave, in one version or both. Its id is unique among all waves' files. */
const mediaFile = v.object({
  id: v.string(),
  name: line,
  order: v.number(),
  seconds: positive,
  withMusicUrl: optionalFile('audio'),
  musicFreeUrl: optionalFile('audio'),
});
export type MediaFile = v.InferOutput<typeof mediaFile>;

/** The catalogue's kinds for listening. */
export const listeningItems = [
  v.object({ kind: v.literal('solfeggio'), ...sound, ...filmed, frequency: positive }),
  /** The item with no frequency is "All", which passes through the others. */
  v.object({ kind: v.literal('chakra'), ...sound, ...filmed }),
  v.object({ kind: v.literal('waveCategory'), ...group }),
  v.object({
    kind: v.literal('wave'),
    ...pictured,
    categoryId: v.nullable(reference('waveCategory')),
    /** The tone in the left ear. The right ear's is higher by `beat`. */
    frequency: hertz,
    beat: hertz,
    html,
    audioFilesText: paragraph,
    benefits: points,
    guides: points,
    mediaFiles: v.array(mediaFile),
  }),
  v.object({ kind: v.literal('pureToneCategory'), ...group }),
  v.object({ kind: v.literal('pureTone'), ...sound, categoryId: reference('pureToneCategory') }),
  v.object({ kind: v.literal('otherSourceCategory'), ...group }),
  v.object({
    kind: v.literal('otherSource'),
    ...sound,
    categoryId: reference('otherSourceCategory'),
  }),
  v.object({ kind: v.literal('balance'), ...sound }),
  v.object({ kind: v.literal('manifestation'), ...sound }),
  /** The music that loops under a story. */
  v.object({ kind: v.literal('storyTrack'), ...sound }),
] as const;

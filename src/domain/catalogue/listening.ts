import * as v from 'valibot';
import { bilingual } from './bilingual.ts';

// Each field's `control` tells an editor what to draw for it; `of` names the kind it points to.
const line = v.pipe(bilingual, v.metadata({ control: 'line' }));
const paragraph = v.pipe(bilingual, v.metadata({ control: 'paragraph' }));
const html = v.pipe(bilingual, v.metadata({ control: 'html' }));
/** Points that each begin with a dash. */
const points = v.pipe(bilingual, v.metadata({ control: 'points' }));
const colour = v.pipe(v.string(), v.hexColor(), v.metadata({ control: 'colour' }));
const positive = v.pipe(v.number(), v.gtValue(0));
const hertz = v.optional(v.nullable(positive), null);
const file = (control: 'audio' | 'video' | 'image') => v.pipe(v.string(), v.metadata({ control }));
const optionalFile = (control: 'audio' | 'video' | 'image') =>
  v.optional(v.nullable(file(control)), null);
const category = (of: string) => v.pipe(v.string(), v.metadata({ control: 'reference', of }));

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
  /** The one without a frequency is All, which passes through the others. */
  v.object({ kind: v.literal('chakra'), ...sound, ...filmed }),
  v.object({ kind: v.literal('waveCategory'), ...group }),
  v.object({
    kind: v.literal('wave'),
    ...pictured,
    categoryId: v.nullable(category('waveCategory')),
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
  v.object({ kind: v.literal('pureTone'), ...sound, categoryId: category('pureToneCategory') }),
  v.object({ kind: v.literal('otherSourceCategory'), ...group }),
  v.object({
    kind: v.literal('otherSource'),
    ...sound,
    categoryId: category('otherSourceCategory'),
  }),
  v.object({ kind: v.literal('balance'), ...sound }),
  v.object({ kind: v.literal('manifestation'), ...sound }),
  /** The music that loops under a story. */
  v.object({ kind: v.literal('storyTrack'), ...sound }),
] as const;

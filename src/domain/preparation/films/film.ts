import * as v from 'valibot';
import { trackReference } from '../../catalogue/tracks.ts';
import { id, optionalText, requiredText } from '../../fields.ts';
import { limits } from '../../limits.ts';
import { mixCopy } from '../../listening/mixes/mix.ts';
import { posterContent, posterFields } from '../posters/poster.ts';

export const MOST_SLIDES = 100;
export const SLIDE_SECONDS = 10;

/** A film holds its own copy of each poster, so whoever it is shared with needs nothing else. */
export const slideContent = v.object({
  id,
  /** The poster that it was copied from, and follows. */
  posterId: v.optional(v.nullable(id), null),
  ...posterContent.entries,
  /** Required here, since it tells a copy from a mere reference to a poster. */
  slug: posterFields.slug,
});
export type Slide = v.InferOutput<typeof slideContent>;

export const filmFields = {
  title: requiredText(),
  description: optionalText(limits.longText),
  audioName: v.pipe(optionalText(), v.metadata({ examples: ['528 Hz', 'Heart chakra'] })),
  audioUrl: v.pipe(
    requiredText(2000),
    v.metadata({ examples: ['/media/audio/solfeggio-528.mp3', '/media/audio/chakra-heart.mp3'] }),
  ),
  /** Finds the music again if the operator replaces its file. */
  track: v.nullable(
    v.pipe(trackReference, v.metadata({ examples: [{ entityName: 'chakra', entityId: 'heart' }] })),
  ),
  /** Sounds in place of the track, which is then its first layer. */
  mix: v.nullable(mixCopy),
  /** The music's length, as h:mm:ss. */
  duration: v.pipe(optionalText(20), v.metadata({ examples: ['0:05:00', '1:02:05'] })),
};

export const filmContent = v.object({
  title: filmFields.title,
  description: v.optional(filmFields.description, null),
  audioName: v.optional(filmFields.audioName, null),
  audioUrl: filmFields.audioUrl,
  track: v.optional(filmFields.track, null),
  mix: v.optional(filmFields.mix),
  duration: v.optional(filmFields.duration, null),
  posters: v.pipe(v.array(slideContent), v.nonEmpty(), v.maxLength(MOST_SLIDES)),
});
export type Film = v.InferOutput<typeof filmContent>;

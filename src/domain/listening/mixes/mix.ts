import * as v from 'valibot';
import { trackReference } from '../../catalogue/tracks.ts';
import { requiredText } from '../../fields.ts';

export const MOST_LAYERS = 4;

const mixLayer = v.object({
  ...trackReference.entries,
  /** In per cent of the track's own loudness. */
  level: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(100)),
});
export type MixLayer = v.InferOutput<typeof mixLayer>;

export const mixLayers = v.pipe(v.array(mixLayer), v.maxLength(MOST_LAYERS));

const examples: MixLayer[][] = [
  [{ entityName: 'otherSource', entityId: 'rain', trackType: 'pure', level: 80 }],
  [{ entityName: 'solfeggio', entityId: '174', trackType: 'pure', level: 35 }],
];

export const mixFields = {
  name: requiredText(60),
  layers: v.pipe(
    v.array(mixLayer),
    v.nonEmpty(),
    v.maxLength(MOST_LAYERS),
    v.metadata({ examples }),
  ),
};

export const mixContent = v.object(mixFields);
export type Mix = v.InferOutput<typeof mixContent>;

/**
 * A story or a film holds its own copy of a mix, so whoever it is shared with needs nothing else.
 * The copy is a setting: the later choice stands.
 */
export const mixCopy = v.pipe(
  mixContent,
  v.metadata({ examples: examples.map((layers) => ({ name: 'Evening', layers })) }),
);

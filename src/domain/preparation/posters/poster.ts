import * as v from 'valibot';
import { maxCharacters, optionalText, requiredText, trimmedText } from '../../fields.ts';
import { limits } from '../../limits.ts';

export const textSizes = { least: 8, most: 96 };

const colour = v.pipe(
  v.string(),
  v.metadata({ examples: ['#e95151', '#515be9', '#51e965'] }),
  v.regex(/^#([\da-fA-F]{3}){1,2}$/, 'colour'),
);

/** A slider's value is text. */
const size = v.pipe(
  v.union([v.number(), v.string()]),
  v.metadata({ examples: [16, 30, 48] }),
  v.transform(Number),
  v.number(),
  v.minValue(textSizes.least),
  v.maxValue(textSizes.most),
);

const cover = v.pipe(
  trimmedText,
  v.metadata({ examples: ['/gallery/dawn.svg', '/gallery/sea.svg'] }),
  v.maxCodePoints(2000),
  v.regex(/^(\/(media|gallery)\/\S+|https?:\/\/\S+|)$/, 'picture'),
  v.transform((text) => text || null),
);

export const posterFields = {
  /** Empty until she gives it one: a poster begins as a template. */
  name: v.nullable(v.pipe(trimmedText, maxCharacters(limits.line)), ''),
  goals: optionalText(limits.longText),
  /** Its template. One that this release does not know is drawn plain. */
  slug: v.pipe(requiredText(100), v.metadata({ examples: ['dawn', 'sea', 'peaks'] })),
  coverUrl: v.nullable(cover),
  nameColor: colour,
  nameSize: size,
  contentColor: colour,
  contentSize: size,
  halign: v.picklist(['left', 'center', 'right']),
  valign: v.picklist(['flex-start', 'center', 'flex-end']),
};

export const posterContent = v.object({
  name: v.optional(posterFields.name, ''),
  goals: v.optional(posterFields.goals, null),
  slug: v.optional(posterFields.slug, 'dawn'),
  coverUrl: v.optional(posterFields.coverUrl, null),
  nameColor: v.optional(colour, '#ffffff'),
  nameSize: v.optional(size, 30),
  contentColor: v.optional(colour, '#ffffff'),
  contentSize: v.optional(size, 16),
  halign: v.optional(posterFields.halign, 'center'),
  valign: v.optional(posterFields.valign, 'center'),
});

export type Poster = v.InferOutput<typeof posterContent>;

/** The settings that decide how a poster's words are drawn. */
export const lookFields: (keyof Poster)[] = [
  'slug',
  'nameColor',
  'nameSize',
  'contentColor',
  'contentSize',
  'halign',
  'valign',
];

/** Nothing rendered is stored, so the specification's two picture fields are the cover. */
export function posterView<P extends Poster>(poster: P): P & Record<string, unknown> {
  return { ...poster, imageUrl: poster.coverUrl, thumbnailImageUrl: poster.coverUrl };
}

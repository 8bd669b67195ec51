import * as v from 'valibot';
import { requiredText } from '../../fields.ts';
import { mixCopy } from '../../listening/mixes/mix.ts';

/** In minutes. */
export const storyPeriods = [5, 10, 15, 20, 30] as const;
export const defaultStoryPicture = '/media/catalogue/covers/story.webp';

export const storyFields = {
  name: requiredText(),
  imageUrl: requiredText(),
  duration: v.picklist(storyPeriods),
  /** Sounds in place of the story music. */
  mix: v.optional(v.nullable(mixCopy)),
};

export const storyContent = v.object({
  ...storyFields,
  imageUrl: v.optional(storyFields.imageUrl, defaultStoryPicture),
});

export type Story = v.InferOutput<typeof storyContent>;

import * as v from 'valibot';
import file from '#content/audio.json';

const timbre = v.object({
  /** Each is a multiple of the tone's frequency, which swells and ebbs over `swellSeconds`. */
  partials: v.array(
    v.object({
      ratio: v.number(),
      gain: v.number(),
      swellSeconds: v.number(),
      swellDepth: v.number(),
    }),
  ),
});

const recipeFile = v.object({
  timbres: v.record(v.string(), timbre),
  tracks: v.record(
    v.string(),
    v.object({ timbre: v.string(), frequency: v.number(), seconds: v.number() }),
  ),
});

export type Recipe = v.InferOutput<typeof timbre> & { frequency: number; seconds: number };

const { timbres, tracks } = v.parse(recipeFile, file);

/** By the address of the file that each makes. */
export const recipes: Map<string, Recipe> = new Map(
  Object.entries(tracks).map(([name, { timbre: sound, ...track }]) => [
    `/media/audio/${name}.mp3`,
    { ...track, ...v.parse(timbre, timbres[sound]) },
  ]),
);

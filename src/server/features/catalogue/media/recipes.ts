import * as v from 'valibot';
import file from '#content/audio.json';
import { OPENING_SECONDS, openingAt } from '#domain/listening/endless/opening.ts';

const range = v.tuple([v.number(), v.number()]);

const timbre = v.object({
  /** How often it is struck, like a bowl. Without it, it sounds steadily. */
  strikeSeconds: v.optional(v.number()),
  /** Each is a multiple of the tone's frequency, which swells and ebbs over `swellSeconds`. */
  partials: v.array(
    v.object({
      ratio: v.number(),
      gain: v.number(),
      swellSeconds: v.optional(v.number(), 10),
      swellDepth: v.optional(v.number(), 0),
      /** How slowly it dies away after a strike. */
      decaySeconds: v.optional(v.number(), 10),
    }),
  ),
});

/** Notes are semitones above the music's root. */
const mood = v.object({
  chords: v.array(v.array(v.number())),
  chordSeconds: v.number(),
  scale: v.array(v.number()),
  /** The melody has a place for a note this many times in each chord. */
  steps: v.number(),
  ringSeconds: v.number(),
  /** The strength of its highest partials, from 0 to 1. */
  shine: v.number(),
});

/** Filtered noise, whose pitch and level move together between their two ends. */
const band = v.object({
  colour: v.picklist(['pink', 'brown']),
  filter: v.picklist(['low', 'band']),
  hertz: range,
  resonance: v.optional(v.number(), 0.7),
  level: range,
  motion: v.optional(v.picklist(['drift', 'surf']), 'drift'),
  motionSeconds: v.optional(v.number(), 10),
  /** The right ear hears each movement this much later, so that it seems to pass by. */
  passingSeconds: v.optional(v.number(), 0.35),
});

/** Raindrops, bubbles and crackles: tiny notes at random, whose pitch may rise as they fade. */
const drops = v.object({
  perSecond: v.number(),
  hertz: range,
  cycles: v.number(),
  rise: v.number(),
  level: v.number(),
  /** How much of each is noise and not a note, from 0 to 1. */
  splash: v.optional(v.number(), 0),
  /** They come up to this many times more and less often, over `swingSeconds`. */
  swing: v.optional(v.number(), 1),
  swingSeconds: v.optional(v.number(), 10),
});

/** A bird or an insect: runs of notes, with rests between. */
const calls = v.object({
  restSeconds: range,
  notes: range,
  noteSeconds: v.number(),
  /** From one note's start to the next one's. */
  stepSeconds: v.number(),
  hertz: range,
  /** A note's pitch moves by this share of itself. */
  glide: v.optional(v.number(), 0),
  level: v.number(),
  /** Where it may be, from 0, the left ear, to 1. */
  pan: range,
  /** It is heard with its echoes. */
  far: v.optional(v.boolean(), false),
});

const scene = v.object({
  bands: v.array(band),
  drops: v.optional(v.array(drops), []),
  calls: v.optional(v.array(calls), []),
});

const { timbres, moods, scenes, tracks } = v.parse(
  v.object({
    timbres: v.record(v.string(), v.unknown()),
    moods: v.record(v.string(), v.unknown()),
    scenes: v.record(v.string(), v.unknown()),
    tracks: v.record(v.string(), v.unknown()),
  }),
  file,
);

/** A name in the file stands for what it names, so that a recipe holds all that decides its sound. */
function named<T>(
  table: Record<string, unknown>,
  schema: v.GenericSchema<unknown, T>,
): v.GenericSchema<string, T> {
  return v.pipe(
    v.picklist(Object.keys(table)),
    v.transform((name) => v.parse(schema, table[name])),
  );
}

/** Its part of the track's loudness, beside the other layers' shares. */
const share = v.optional(v.number(), 1);

const layer = v.variant('type', [
  v.object({
    type: v.literal('tone'),
    share,
    timbre: named(timbres, timbre),
    /** Several follow one another, each for an equal time. */
    hertz: v.array(v.number()),
    /** The right ear's tone is higher by this much. */
    beat: v.optional(v.number()),
    /** It travels from ear to ear and back in this time. */
    swaySeconds: v.optional(v.number()),
  }),
  v.object({
    type: v.literal('music'),
    share,
    mood: named(moods, mood),
    root: v.number(),
    seed: v.number(),
  }),
  v.object({ type: v.literal('nature'), share, scene: named(scenes, scene) }),
]);

const recipe = v.object({ seconds: v.pipe(v.number(), v.integer()), layers: v.array(layer) });

export type Recipe = v.InferOutput<typeof recipe>;
export type Layer = Recipe['layers'][number];
export type LayerOf<T extends Layer['type']> = Extract<Layer, { type: T }>;

/** By the address of the file that each makes. */
export const recipes: Map<string, Recipe> = new Map(
  Object.entries(tracks).map(([name, track]) => [
    `/media/audio/${name}.mp3`,
    v.parse(recipe, track),
  ]),
);

/** The recipes, and the opening of each, which is all that an endless sound needs of it. */
export const audioFiles: Map<string, Recipe> = new Map([
  ...recipes,
  ...[...recipes].map(([url, whole]): [string, Recipe] => [
    openingAt(url),
    { ...whole, seconds: OPENING_SECONDS },
  ]),
]);

import type { LayerOf } from '../recipes.ts';
import { callsVoice, dropsVoice } from './events.ts';
import {
  BLOCK,
  BLOCK_SECONDS,
  ease,
  mix,
  randomFrom,
  SAMPLE_RATE,
  TURN,
  type Voice,
  wander,
} from './signal.ts';

type Scene = LayerOf<'nature'>['scene'];
type Band = Scene['bands'][number];

/**
 * Noise is white noise through low-pass filters side by side, as `[corner in hertz, gain]`. The
 * first takes away the rumble below hearing.
 */
const COLOURS: Record<Band['colour'], [number, number][]> = {
  // Each corner is four times the last at about half the gain, which falls 3 dB an octave.
  pink: [
    [20, -13],
    [60, 9.5],
    [240, 2.6],
    [960, 1.3],
    [3840, 0.65],
    [15_000, 0.5],
  ],
  brown: [
    [25, -22],
    [70, 22],
  ],
};

/** Where between its two ends a band is: wandering, or rising fast and ebbing slowly like surf. */
function motionOf({ motion, motionSeconds }: Band): (time: number) => number {
  if (motion === 'drift') return (time) => wander(time / motionSeconds);
  return (time) => {
    const waves = time / motionSeconds + 0.2 * Math.sin(time / 7.3);
    const part = waves - Math.floor(waves);
    const height = 0.65 + 0.35 * wander(Math.floor(waves) * 0.37);
    return height * ease(part / 0.3) * ease((1 - part) / 0.72) ** 1.5;
  };
}

function noise(colour: Band['colour'], seed: number): (block: Float32Array) => void {
  const random = randomFrom(seed);
  const white = new Float32Array(BLOCK);
  const poles = COLOURS[colour].map(([hertz, gain]) => {
    return { pull: 1 - Math.exp((-TURN * hertz) / SAMPLE_RATE), gain, value: 0 };
  });
  return (block) => {
    for (let index = 0; index < block.length; index += 1) white[index] = random() - 0.5;
    block.fill(0);
    for (const pole of poles) {
      const { pull, gain } = pole;
      const keep = 1 - pull;
      let { value } = pole;
      for (let index = 0; index < block.length; index += 1) {
        value = keep * value + pull * (white[index] ?? 0);
        block[index] = (block[index] ?? 0) + gain * value;
      }
      pole.value = value;
    }
  };
}

/** One ear's band, through a state-variable filter, which stays smooth while its pitch moves. */
function bandVoice(band: Band, seed: number): (ear: Float32Array, time: number) => void {
  const { hertz, level, resonance, filter } = band;
  const fill = noise(band.colour, seed);
  const motion = motionOf(band);
  const block = new Float32Array(BLOCK);
  const state = { first: 0, second: 0 };
  const levelAt = (time: number): number => level[0] + (level[1] - level[0]) * motion(time);
  return (ear, time) => {
    fill(block);
    const tuning = Math.tan(
      (Math.PI * hertz[0] * (hertz[1] / hertz[0]) ** motion(time)) / SAMPLE_RATE,
    );
    const scale = 1 / (1 + tuning * (tuning + 1 / resonance));
    const lowPass = filter === 'low';
    let { first, second } = state;
    for (let index = 0; index < block.length; index += 1) {
      const middle = scale * (first + tuning * ((block[index] ?? 0) - second));
      const low = second + tuning * middle;
      first = 2 * middle - first;
      second = 2 * low - second;
      block[index] = lowPass ? low : middle / resonance;
    }
    Object.assign(state, { first, second });
    mix(ear, block, levelAt(time), levelAt(time + BLOCK_SECONDS));
  };
}

/** Weather, water, fire, woods and plain noise. Each ear has noise of its own, which makes it wide. */
export function natureVoice({ scene }: LayerOf<'nature'>): Voice {
  const bands = scene.bands.map((band, place): Voice => {
    const [one, other] = [bandVoice(band, 2 * place), bandVoice(band, 2 * place + 1)];
    return (left, right, time) => {
      one(left, time + band.passingSeconds);
      other(right, time);
    };
  });
  const voices = [
    ...bands,
    ...scene.drops.map((drops, place) => dropsVoice(drops, 100 + place)),
    ...scene.calls.map((calls, place) => callsVoice(calls, 200 + place)),
  ];
  return (left, right, time) => {
    for (const voice of voices) voice(left, right, time);
  };
}

import type { LayerOf } from '../recipes.ts';
import {
  BLOCK,
  BLOCK_SECONDS,
  ease,
  mix,
  randomFrom,
  SAMPLE_RATE,
  TURN,
  type Voice,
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
/** The right ear hears each movement this much later, so that it seems to pass by. */
const PASSING_SECONDS = 0.35;

/** Where between its two ends a band is: wandering, or rising fast and ebbing slowly like surf. */
function motionOf({ motion, motionSeconds }: Band): (time: number) => number {
  // Sines whose periods never line up, so that no movement repeats.
  const wander = (x: number): number =>
    0.5 + 0.28 * Math.sin(TURN * x) + 0.15 * Math.sin(3.9 * x + 1) + 0.07 * Math.sin(16.7 * x);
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

function dropsVoice(drops: Scene['drops'][number], seed: number): Voice {
  const { perSecond, hertz, cycles, rise, level } = drops;
  const random = randomFrom(seed);
  // A drop may outlast its block, so drops are written ahead and handed over a block at a time.
  const room = BLOCK + Math.ceil((cycles * SAMPLE_RATE) / hertz[0]);
  const ahead = [new Float32Array(room), new Float32Array(room)] as const;
  let next = 0;

  function fall(at: number): void {
    const pitch = hertz[0] * (hertz[1] / hertz[0]) ** random();
    const length = Math.floor((cycles * SAMPLE_RATE) / pitch);
    // Most are far away, and a few are near.
    const gain = level * (0.12 + 0.88 * random() ** 4);
    const pan = 0.1 + 0.8 * random();
    for (let index = 0; index < length; index += 1) {
      const age = index / length;
      const phase = TURN * cycles * age * (1 + (rise * age) / 2);
      const rest = 1 - age;
      const sample = gain * Math.sin(phase) * Math.min(1, age * 12) * rest * rest * rest;
      ahead[0][at + index] = (ahead[0][at + index] ?? 0) + sample * (1 - pan);
      ahead[1][at + index] = (ahead[1][at + index] ?? 0) + sample * pan;
    }
  }

  return (left, right) => {
    for (; next < BLOCK; next -= (Math.log(1 - random()) * SAMPLE_RATE) / perSecond)
      fall(Math.floor(next));
    next -= BLOCK;
    mix(left, ahead[0], 1);
    mix(right, ahead[1], 1);
    for (const ear of ahead) ear.copyWithin(0, BLOCK).fill(0, room - BLOCK);
  };
}

/** Rain, sea, wind and plain noise. Each ear has noise of its own, which makes it wide. */
export function natureVoice({ scene }: LayerOf<'nature'>): Voice {
  const bands = scene.bands.map((band, place): Voice => {
    const [one, other] = [bandVoice(band, 2 * place), bandVoice(band, 2 * place + 1)];
    return (left, right, time) => {
      one(left, time + PASSING_SECONDS);
      other(right, time);
    };
  });
  const voices = [...bands, ...scene.drops.map((drops, place) => dropsVoice(drops, 100 + place))];
  return (left, right, time) => {
    for (const voice of voices) voice(left, right, time);
  };
}

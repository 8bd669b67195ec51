import type { LayerOf } from '../recipes.ts';
import { reverb } from './reverb.ts';
import { BLOCK, mix, randomFrom, SAMPLE_RATE, TURN, type Voice, wander } from './signal.ts';

type Scene = LayerOf<'nature'>['scene'];
type Ears = readonly [Float32Array, Float32Array];

/** Writes one event from the sample `at`, and returns the seconds until the next. */
type Happen = (ears: Ears, at: number, time: number) => number;

const between = ([low, high]: [number, number], part: number): number => low * (high / low) ** part;

/** An event may outlast its block, so events are written ahead and handed over a block at a time. */
function eventsVoice(longestSeconds: number, happen: Happen, first = 0): Voice {
  const longest = BLOCK + Math.ceil(longestSeconds * SAMPLE_RATE);
  const ahead = [new Float32Array(4 * longest), new Float32Array(4 * longest)] as const;
  let start = 0;
  let next = first * SAMPLE_RATE;
  return (left, right, time) => {
    while (next < BLOCK) next += happen(ahead, start + Math.floor(next), time) * SAMPLE_RATE;
    next -= BLOCK;
    mix(left, ahead[0].subarray(start), 1);
    mix(right, ahead[1].subarray(start), 1);
    start += BLOCK;
    if (start < 3 * longest) return;
    for (const ear of ahead) ear.copyWithin(0, start).fill(0, ear.length - start);
    start = 0;
  };
}

/** `pan` runs from 0, the left ear, to 1. */
function add(ears: Ears, at: number, sample: number, pan: number): void {
  ears[0][at] = (ears[0][at] ?? 0) + sample * (1 - pan);
  ears[1][at] = (ears[1][at] ?? 0) + sample * pan;
}

export function dropsVoice(drops: Scene['drops'][number], seed: number): Voice {
  const { perSecond, hertz, cycles, rise, level, splash, swing, swingSeconds } = drops;
  const random = randomFrom(seed);
  return eventsVoice(cycles / hertz[0], (ears, at, time) => {
    const pitch = between(hertz, random());
    const length = Math.floor((cycles * SAMPLE_RATE) / pitch);
    // Most are far away, and a few are near.
    const gain = level * (0.12 + 0.88 * random() ** 4);
    const pan = random();
    const pull = Math.min(1, (TURN * pitch) / SAMPLE_RATE);
    let hiss = 0;
    for (let index = 0; index < length; index += 1) {
      const age = index / length;
      const note = Math.sin(TURN * cycles * age * (1 + (rise * age) / 2));
      hiss += pull * (2 * random() - 1 - hiss);
      const rest = 1 - age;
      const shape = Math.min(1, age * 12) * rest * rest * rest;
      add(ears, at + index, gain * shape * (note + splash * (hiss - note)), pan);
    }
    const rate = perSecond * swing ** (2 * wander(time / swingSeconds) - 1);
    return -Math.log(1 - random()) / rate;
  });
}

export function callsVoice(calls: Scene['calls'][number], seed: number): Voice {
  const { restSeconds, notes, noteSeconds, stepSeconds, hertz, glide, level, pan, far } = calls;
  const random = randomFrom(seed);
  const length = Math.floor(noteSeconds * SAMPLE_RATE);

  function sing(ears: Ears, at: number, time: number): number {
    const count = Math.round(between(notes, random()));
    const side = pan[0] + (pan[1] - pan[0]) * random();
    const gain = level * (0.35 + 0.65 * wander(time / 23 + seed / 7));
    for (let note = 0; note < count; note += 1) {
      const from = at + Math.floor(note * stepSeconds * SAMPLE_RATE);
      const step = (TURN * between(hertz, random())) / SAMPLE_RATE;
      let phase = 0;
      for (let index = 0; index < length; index += 1) {
        const age = index / length;
        phase += step * (1 + glide * age);
        add(ears, from + index, gain * Math.sin(Math.PI * age) ** 2 * Math.sin(phase), side);
      }
    }
    return count * stepSeconds + between(restSeconds, random());
  }

  const voice = eventsVoice(notes[1] * stepSeconds + noteSeconds, sing, restSeconds[1] * random());
  if (!far) return voice;
  const rooms = [reverb(0), reverb(1)] as const;
  const heard = [new Float32Array(BLOCK), new Float32Array(BLOCK)] as const;
  return (left, right, time) => {
    voice(heard[0].fill(0), heard[1].fill(0), time);
    rooms[0](heard[0]);
    rooms[1](heard[1]);
    mix(left, heard[0], 1);
    mix(right, heard[1], 1);
  };
}

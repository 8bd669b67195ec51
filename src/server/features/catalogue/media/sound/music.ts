import type { LayerOf } from '../recipes.ts';
import { reverb } from './reverb.ts';
import { addSine, BLOCK, ease, mix, randomFrom, type Voice } from './signal.ts';

/** Which of four phrases each chord carries. Their return is what makes it a tune. */
const FORM = [0, 1, 0, 2, 0, 1, 3, -1];
const CHORD_FADE_SECONDS = 5;
/** The two ears' chords are this far apart in hertz, which makes them slowly shimmer. */
const SHIMMER = 0.3;
const CHORD_LEVEL = 0.17;
/** A soft mallet on a bar: the higher a partial, the sooner it dies. */
const BELL = [
  { ratio: 1, gain: 1, life: 1 },
  { ratio: 2, gain: 0.22, life: 0.5 },
  { ratio: 4, gain: 0.05, life: 0.18 },
];
/** The mallet's touch: brief partials, as `[hertz above the note, gain]`. */
const TOUCH: [number, number][] = [
  [4300, 0.035],
  [5900, 0.022],
  [7700, 0.012],
];
/** Each note is answered faintly in its first octave above this, from the other side. */
const GLINT_ABOVE_HERTZ = 4000;
/** A note is dropped after this many of its ring times. */
const RINGS = 5;

type Music = LayerOf<'music'>;

interface Note {
  start: number;
  hertz: number;
  level: number;
  /** From -1, the left ear, to 1. */
  pan: number;
}

const pitchOf = (root: number, semitones: number): number => root * 2 ** (semitones / 12);

/** A walk of small steps along the scale, which rests for the chord's last quarter. */
function phrase({ scale, steps }: Music['mood'], random: () => number): [number, number][] {
  let degree = 1 + Math.floor(random() * (scale.length - 2));
  const places = Array.from({ length: Math.ceil(steps * 0.75) }, (_, step) => step);
  return places
    .filter((step) => step === 0 || random() < (step % 2 ? 0.45 : 0.8))
    .map((step) => {
      const move = (random() < 0.5 ? -1 : 1) * (random() < 0.7 ? 1 : 2);
      degree += degree + move < 0 || degree + move >= scale.length ? -move : move;
      return [step, degree];
    });
}

function melody({ mood, root, seed }: Music, seconds: number): Note[] {
  const random = randomFrom(seed);
  const { chordSeconds, steps, scale } = mood;
  let phrases: [number, number][][] = [];
  return Array.from({ length: Math.ceil(seconds / chordSeconds) }, (_, bar) => {
    if (bar % FORM.length === 0) phrases = Array.from({ length: 4 }, () => phrase(mood, random));
    return (phrases[FORM[bar % FORM.length] ?? 0] ?? []).map(([step, degree]) => ({
      start: (bar + (step + 1) / steps) * chordSeconds + random() * 0.04,
      hertz: pitchOf(root, scale[degree] ?? 0),
      level: (0.42 + random() * 0.16) * (1 - degree * 0.04),
      pan: degree / (scale.length - 1) - 0.5,
    }));
  }).flat();
}

/** Slow chords under a bell-like tune, in a large room. */
export function musicVoice(layer: Music, seconds: number): Voice {
  const { root, mood } = layer;
  const { chords, chordSeconds, ringSeconds, shine } = mood;
  const notes = melody(layer, seconds);
  const chordNotes = [...new Set(chords.flat())];
  const rooms = [reverb(0), reverb(1)] as const;
  const bell = new Float32Array(BLOCK);

  /** A note that two chords share is held through the change. */
  function heldAt(note: number, time: number): number {
    const bar = Math.floor(time / chordSeconds);
    const holds = (which: number): number =>
      Number(chords.at(which % chords.length)?.includes(note));
    const arrived = ease((time - bar * chordSeconds) / CHORD_FADE_SECONDS);
    return holds(bar) * arrived + holds(bar - 1) * (1 - arrived);
  }

  return (left, right, time) => {
    for (const { start, hertz, level, pan } of notes) {
      if (time < start - 0.1 || time > start + RINGS * ringSeconds) continue;
      bell.fill(0);
      for (const { ratio, gain, life } of BELL) {
        addSine(bell, time, hertz * ratio, (now) => {
          const age = (now - start) / (ringSeconds * life);
          return gain * ease((now - start) / 0.03) * Math.exp(-age) * ease(RINGS - 0.1 - age);
        });
      }
      const struck = (now: number, life: number): number =>
        shine * ease((now - start) / 0.03) * ease(1 - (now - start) / life) ** 3;
      for (const [pitch, gain] of TOUCH)
        addSine(bell, time, pitch + hertz, (now) => gain * struck(now, 0.5));
      mix(left, bell, level * Math.sqrt(1 - pan));
      mix(right, bell, level * Math.sqrt(1 + pan));
      const glint = hertz * 2 ** Math.ceil(Math.log2(GLINT_ABOVE_HERTZ / hertz));
      const answer = (now: number): number => 0.04 * level * struck(now - 0.2, 2 * ringSeconds);
      addSine(pan < 0 ? right : left, time, glint, answer);
    }
    // The chords stay dry: echoes would make some steady pitches boom and cancel others.
    rooms[0](left);
    rooms[1](right);
    for (const note of chordNotes) {
      const hertz = pitchOf(root, note);
      const level = (now: number): number =>
        CHORD_LEVEL * heldAt(note, now) * (0.85 + 0.15 * Math.sin(now * (0.3 + note / 60)));
      const overtone = (now: number): number => level(now) * 0.16;
      addSine(left, time, hertz - SHIMMER / 2, level);
      addSine(right, time, hertz + SHIMMER / 2, level);
      addSine(note % 2 ? left : right, time, hertz * 2, overtone);
      addSine(note % 2 ? right : left, time, hertz * 3, (now) => overtone(now) * shine * 0.4);
    }
  };
}

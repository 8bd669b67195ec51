import type { LayerOf } from '../recipes.ts';
import { addSine, ease, TURN, type Voice } from './signal.ts';

const STRIKE_SECONDS = 0.12;
const CROSSFADE_SECONDS = 4;

type Timbre = LayerOf<'tone'>['timbre'];

function levelOf({ strikeSeconds }: Timbre, partial: Timbre['partials'][number], time: number) {
  const { gain, swellSeconds, swellDepth, decaySeconds } = partial;
  const swell = 1 - (swellDepth * (1 - Math.cos((TURN * time) / swellSeconds))) / 2;
  if (!strikeSeconds) return gain * swell;
  const since = time % strikeSeconds;
  // A strike lifts the ring from where the last one left it.
  const left = Math.exp(-strikeSeconds / decaySeconds);
  const ring = left + (Math.exp(-since / decaySeconds) - left) * ease(since / STRIKE_SECONDS);
  return gain * swell * ring;
}

/** A steady or struck tone, or a binaural pair of them. */
export function toneVoice(layer: LayerOf<'tone'>, seconds: number): Voice {
  const { timbre, hertz, beat = 0, swaySeconds } = layer;
  const turn = seconds / hertz.length;
  const presence = (place: number, time: number): number =>
    ease((time - place * turn) / CROSSFADE_SECONDS + 0.5) *
    ease(((place + 1) * turn - time) / CROSSFADE_SECONDS + 0.5);
  // It never leaves an ear altogether, which is unpleasant in headphones.
  const sway = (side: number, time: number): number =>
    swaySeconds ? Math.sqrt(1 + side * 0.85 * Math.sin((TURN * time) / swaySeconds)) : 1;

  function play(block: Float32Array, start: number, side: -1 | 1): void {
    hertz.forEach((frequency, place) => {
      for (const partial of timbre.partials) {
        const pitch = frequency * partial.ratio + (side > 0 ? beat : 0);
        addSine(block, start, pitch, (time) => {
          const present = presence(place, time);
          return present && present * sway(side, time) * levelOf(timbre, partial, time);
        });
      }
    });
  }

  return (left, right, time) => {
    play(left, time, -1);
    if (beat || swaySeconds) play(right, time, 1);
    else right.set(left);
  };
}

import { takeTurn } from '../../../../give-way.ts';
import type { Layer, Recipe } from '../recipes.ts';
import { energyMeter, powerOf } from './loudness.ts';
import { musicVoice } from './music.ts';
import { natureVoice } from './nature.ts';
import { BLOCK, BLOCK_SECONDS, ease, mix, SAMPLE_RATE, type Voice } from './signal.ts';
import { toneVoice } from './tone.ts';

/** Of every track, as both ears hear it. */
const LOUDNESS_LUFS = -19;
const FADE_SECONDS = 3;
/** A layer's loudness is judged by this much of its start. */
const MEASURED_SECONDS = 36;
/** The server answers other requests between pieces of this many blocks: an eighth of a second. */
const PIECE = 8;

function voiceOf(layer: Layer, seconds: number): Voice {
  if (layer.type === 'tone') return toneVoice(layer, seconds);
  return layer.type === 'music' ? musicVoice(layer, seconds) : natureVoice(layer);
}

async function audition(layer: Layer, seconds: number): Promise<number> {
  const voice = voiceOf(layer, seconds);
  const [left, right] = [new Float32Array(BLOCK), new Float32Array(BLOCK)];
  const meters = [energyMeter(), energyMeter()] as const;
  const blocks = Math.min(seconds, MEASURED_SECONDS) / BLOCK_SECONDS;
  let energy = 0;
  for (let block = 0; block < blocks; block += 1) {
    voice(left.fill(0), right.fill(0), block * BLOCK_SECONDS);
    energy += meters[0](left) + meters[1](right);
    if (block % PIECE === 0) await takeTurn();
  }
  return energy / (blocks * BLOCK);
}

export function isStereo({ layers }: Recipe): boolean {
  return layers.some((layer) => layer.type !== 'tone' || layer.beat || layer.swaySeconds);
}

/** A recipe's samples, a piece at a time, as left and right. Each layer is levelled by itself. */
export async function* render({ seconds, layers }: Recipe): AsyncGenerator<Float32Array[]> {
  const shares = layers.reduce((sum, { share }) => sum + share, 0);
  const parts = [];
  for (const layer of layers) {
    const wanted = (powerOf(LOUDNESS_LUFS) * layer.share) / shares;
    const gain = Math.sqrt(wanted / (await audition(layer, seconds)));
    parts.push({ voice: voiceOf(layer, seconds), gain });
  }
  const edge = (time: number): number => ease(Math.min(time, seconds - time) / FADE_SECONDS);
  const [left, right] = [new Float32Array(BLOCK), new Float32Array(BLOCK)];
  for (let start = 0; start < seconds * SAMPLE_RATE; start += PIECE * BLOCK) {
    const piece = [new Float32Array(PIECE * BLOCK), new Float32Array(PIECE * BLOCK)] as const;
    for (let at = 0; at < PIECE * BLOCK; at += BLOCK) {
      const time = (start + at) / SAMPLE_RATE;
      for (const { voice, gain } of parts) {
        const [from, to] = [gain * edge(time), gain * edge(time + BLOCK_SECONDS)];
        voice(left.fill(0), right.fill(0), time);
        mix(piece[0].subarray(at), left, from, to);
        mix(piece[1].subarray(at), right, from, to);
      }
    }
    yield [...piece];
    await takeTurn();
  }
}

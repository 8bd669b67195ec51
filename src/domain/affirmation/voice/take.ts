import { FULL_SCALE, HEADER_BYTES, RATE, wavHeader } from '../../listening/endless/wav.ts';
import { MOST_RECORDING_SECONDS } from './recording.ts';

/** Loudness is judged in windows of 20 ms. */
const WINDOW = RATE / 50;
/** A take with no window louder than this has no voice in it. */
const SILENCE = 0.003;
/** Speech is what comes within this share of the take's usual loud windows. */
const SPEECH_SHARE = 0.08;
/** Kept before and after the words, for their soft beginnings and ends. */
const KEPT = RATE / 5;
const SPEECH_LEVEL = 0.12;
/** No sample of a recording is higher. */
export const VOICE_PEAK = 0.9;

const levelOf = (squares: number[]): number =>
  Math.sqrt(squares.reduce((sum, square) => sum + square, 0) / squares.length);

function powersOf(take: Float32Array): number[] {
  return Array.from({ length: Math.floor(take.length / WINDOW) }, (_, window) => {
    const piece = take.subarray(window * WINDOW, (window + 1) * WINDOW);
    return piece.reduce((sum, sample) => sum + sample * sample, 0) / WINDOW;
  });
}

/** Leaves speech as it is, and rounds off a knock or a plosive, which would otherwise set the level. */
function limited(sample: number): number {
  const knee = VOICE_PEAK / 2;
  const over = Math.abs(sample) - knee;
  return over <= 0 ? sample : Math.sign(sample) * knee * (1 + Math.tanh(over / knee));
}

/** A take as a WAV file, trimmed of the silence around it and levelled. Undefined if it is silent. */
export function finishTake(whole: Float32Array): Uint8Array<ArrayBuffer> | undefined {
  const take = whole.subarray(0, MOST_RECORDING_SECONDS * RATE);
  const powers = powersOf(take);
  // Not the very loudest, which may be the tap on the button.
  const loud = powers.toSorted((a, b) => b - a)[8] ?? 0;
  if (Math.sqrt(loud) < SILENCE) return undefined;
  const isSpeech = (power: number): boolean => power > loud * SPEECH_SHARE ** 2;
  const from = Math.max(0, powers.findIndex(isSpeech) * WINDOW - KEPT);
  const kept = take.subarray(from, (powers.findLastIndex(isSpeech) + 1) * WINDOW + KEPT);
  const gain = SPEECH_LEVEL / levelOf(powers.filter(isSpeech));

  const file = new Uint8Array(HEADER_BYTES + 2 * kept.length);
  file.set(wavHeader(1, 2 * kept.length));
  const samples = new Int16Array(file.buffer, HEADER_BYTES);
  kept.forEach((sample, at) => {
    const edge = Math.min(1, at / WINDOW, (kept.length - 1 - at) / WINDOW);
    samples[at] = FULL_SCALE * edge * limited(sample * gain);
  });
  return file;
}

export function secondsOf(bytes: number): number {
  return (bytes - HEADER_BYTES) / 2 / RATE;
}

/** Whether a file is in the one form that `finishTake` writes, which every device can mix. */
export function isRecording(file: Uint8Array): boolean {
  const bytes = file.length - HEADER_BYTES;
  if (bytes <= 0 || bytes % 2 || secondsOf(file.length) > MOST_RECORDING_SECONDS) return false;
  return wavHeader(1, bytes).every((byte, at) => byte === file[at]);
}

import { RATE } from '#domain/listening/endless/wav.ts';

/** The left and right samples of a sound file, at Masar's rate. A mono file gives the same twice. */
export async function decode(file: ArrayBuffer): Promise<[Float32Array, Float32Array]> {
  const audio = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(file);
  return [audio.getChannelData(0), audio.getChannelData(Math.min(1, audio.numberOfChannels - 1))];
}

/** Of every loop, recording and endless sound. Samples have 16 bits. */
export const RATE = 32_000;
export const FULL_SCALE = 32_767;
export const HEADER_BYTES = 44;
export const WAV = 'audio/wav';

/** What comes before this many bytes of samples in a WAV file. */
export function wavHeader(channels: 1 | 2, bytes: number): Uint8Array<ArrayBuffer> {
  const header = new TextEncoder().encode('RIFF....WAVEfmt ....................data....');
  const fields = new DataView(header.buffer);
  fields.setUint32(4, HEADER_BYTES - 8 + bytes, true);
  fields.setUint32(16, 16, true);
  fields.setUint16(20, 1, true);
  fields.setUint16(22, channels, true);
  fields.setUint32(24, RATE, true);
  fields.setUint32(28, RATE * channels * 2, true);
  fields.setUint16(32, channels * 2, true);
  fields.setUint16(34, 16, true);
  fields.setUint32(40, bytes, true);
  return Uint8Array.from(header);
}

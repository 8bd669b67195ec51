import { spawn } from 'node:child_process';

export const RATE = 32_000;

/** The left ear of what the sound server plays in the next seconds, whichever program makes it. */
export async function recordOutput(seconds) {
  const format = ['--format=float32le', `--rate=${RATE}`, '--channels=2', '--latency-msec=100'];
  const recorder = spawn('parec', ['--device=@DEFAULT_MONITOR@', ...format]);
  const pieces = [];
  let bytes = 0;
  for await (const piece of recorder.stdout) {
    pieces.push(piece);
    if ((bytes += piece.length) >= seconds * RATE * 8) break;
  }
  recorder.kill();
  const both = Buffer.concat(pieces);
  return new Float32Array(seconds * RATE).map((_, at) => both.readFloatLE(8 * at));
}

import { BLOCK, SAMPLE_RATE } from './signal.ts';

/** In samples. No two share a factor, so their echoes do not pile up on one pitch. */
const DELAYS = [
  [1931, 2539, 3187, 3947],
  [2069, 2687, 3343, 4133],
];
const TAIL_SECONDS = 4;
const DAMPING = 0.45;
const WET = 0.16;

/** One ear's room: a few damped echoes side by side. It adds them to each block that it is given. */
export function reverb(ear: 0 | 1): (block: Float32Array) => void {
  const dry = new Float32Array(BLOCK);
  const lines = (DELAYS[ear] ?? []).map((length) => ({
    memory: new Float32Array(length),
    feedback: 0.001 ** (length / SAMPLE_RATE / TAIL_SECONDS),
    at: 0,
    damped: 0,
  }));
  return (block) => {
    dry.set(block);
    for (const line of lines) {
      const { memory, feedback } = line;
      let { at, damped } = line;
      for (let index = 0; index < block.length; index += 1) {
        const echo = memory[at] ?? 0;
        damped = echo + DAMPING * (damped - echo);
        memory[at] = (dry[index] ?? 0) + damped * feedback;
        block[index] = (block[index] ?? 0) + echo * WET;
        at = at + 1 === memory.length ? 0 : at + 1;
      }
      Object.assign(line, { at, damped });
    }
  };
}

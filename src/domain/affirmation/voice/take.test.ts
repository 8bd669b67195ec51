import { expect, test } from 'vitest';
import { finishTake, isRecording, secondsOf } from './take.ts';

/** Two seconds of hiss, a second of tone at this height, and two more of hiss. */
function take(height) {
  return new Float32Array(5 * 32_000).map((_, at) => {
    const isSpoken = at >= 64_000 && at < 96_000;
    return isSpoken ? height * Math.sin(at / 10) : height * 0.01 * Math.sin(at * at);
  });
}

const samplesOf = (file) => [...new Int16Array(file.buffer, 44)].map((sample) => sample / 32_767);
const highest = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)));

test.for([0.02, 0.9])(
  'a take at a height of %d is trimmed to its words, and levelled',
  (height) => {
    const file = finishTake(take(height));
    expect([isRecording(file), secondsOf(file.length)]).toEqual([true, 1.4]);
    expect(highest(samplesOf(file))).toBeCloseTo(0.12 * Math.SQRT2, 2);
  },
);

test('a knock in a quiet take does not clip', () => {
  const knocked = take(0.02).fill(1, 80_000, 80_003);
  expect(highest(samplesOf(finishTake(knocked)))).toBeLessThanOrEqual(0.9);
});

test('a take of silence, or of a click alone, is no recording', () => {
  expect(finishTake(take(0.001))).toBeUndefined();
  expect(finishTake(new Float32Array(64_000).fill(0.5, 100, 200))).toBeUndefined();
  expect(finishTake(new Float32Array(0))).toBeUndefined();
});

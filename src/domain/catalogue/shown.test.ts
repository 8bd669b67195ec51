import { expect, test } from 'vitest';
import { pointsOf } from './shown.ts';

test.for([
  ['- Rest\n- Sleep', ['Rest', 'Sleep']],
  ['-راحة -نوم', ['راحة', 'نوم']],
  ['Rest - Sleep\r\n\r\n– Dream', ['Rest', 'Sleep', 'Dream']],
  ['- A far-off hum for 5-10 minutes at -3 dB', ['A far-off hum for 5-10 minutes at -3 dB']],
  [' - ', []],
])('%j is read as its points', ([text, points]) => {
  expect(pointsOf(text)).toEqual(points);
});

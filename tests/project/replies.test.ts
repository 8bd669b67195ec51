import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { repliesFile, repliesText } from '../../scripts/lib/replies.js';

test('the schemas of the replies are those of the code: run `npm run replies` if not', () => {
  expect(readFileSync(repliesFile, 'utf8').split('\n')).toEqual(repliesText().split('\n'));
});

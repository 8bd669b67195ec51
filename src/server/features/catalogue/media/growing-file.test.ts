import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { GrowingFile } from './growing-file.ts';

const textOf = (stream) => new Response(stream).text();

test('a range is answered as soon as its bytes exist, and what overflows is cut', async () => {
  const source = new PassThrough();
  const file = new GrowingFile(6, source);
  const [early, late] = [textOf(file.read(1, 2)), textOf(file.read(2, 5))];
  await file.read(4, 5).cancel();
  source.write('abc');
  expect(await early).toBe('bc');
  source.end('defgh');
  expect([await late, String(await file.whole)]).toEqual(['cdef', 'abcdef']);
});

test('a file that ends short fails its readers', async () => {
  const file = new GrowingFile(6, new PassThrough().end('abc'));
  await Promise.all([
    expect(textOf(file.read(0, 5))).rejects.toThrow('Only 3 of 6 bytes'),
    expect(file.whole).rejects.toThrow('Only 3 of 6 bytes'),
  ]);
});

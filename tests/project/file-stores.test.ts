import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, readdir, utimes, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { Hono } from 'hono';
import { describe, expect, onTestFinished, test } from 'vitest';
import { checkFiles, createFiles } from '#server/adapters/files.ts';
import { PART_BYTES, s3Client, s3Store } from '#server/adapters/s3-store.ts';
import { readConfig } from '#server/config.ts';
import { freshBucket } from '#tests/support/s3.ts';
import { freshStorage } from '#tests/support/storage.ts';

const hashOf = (bytes) => createHash('sha256').update(bytes).digest('hex');
const namesIn = async (files) => (await Readable.from(files.list()).toArray()).sort();

async function configFor(settings) {
  const storage = await freshStorage('');
  onTestFinished(storage.remove);
  return readConfig({ ...storage.env, ...settings }, { demo: false });
}

async function* inPieces(bytes) {
  for (let at = 0; at < bytes.length; at += 700_001) yield bytes.subarray(at, at + 700_001);
}

async function* cutShort() {
  yield randomBytes(PART_BYTES + 5);
  throw new Error('The caller hung up');
}

const stores = {
  'the data folder': () => ({}),
  ...(process.env.TEST_S3_URL && { S3: freshBucket }),
};

describe.each(Object.keys(stores))('files in %s', (store) => {
  const open = async () => createFiles(await configFor(stores[store]()));

  test.each([0, 1, PART_BYTES, 2 * PART_BYTES + 1])(
    'a stream of %i bytes comes back whole',
    async (size) => {
      const [files, bytes] = [await open(), randomBytes(size)];
      expect(await files.save('a.mp3', inPieces(bytes))).toBe(size);
      expect([await files.sizeOf('a.mp3'), await namesIn(files)]).toEqual([size, ['a.mp3']]);
      expect(hashOf(await buffer(files.read('a.mp3')))).toBe(hashOf(bytes));
      await files.remove('a.mp3');
      await files.remove('a.mp3');
      expect([await files.sizeOf('a.mp3'), await namesIn(files)]).toEqual([undefined, []]);
    },
  );

  test('a stream that fails leaves no file, and its error is passed on', async () => {
    const files = await open();
    await expect(files.save('a', cutShort())).rejects.toThrow('The caller hung up');
    expect([await files.sizeOf('a'), await namesIn(files)]).toEqual([undefined, []]);
  });

  test('a file is sent by range, and not again to a caller who has it', async () => {
    const files = await open();
    await files.save('digits', Buffer.from('0123456789'));
    const app = new Hono()
      .get('/:name', (c) => files.send(c, c.req.param('name'), 'audio/mpeg'))
      .onError((problem, c) => c.body(null, problem.status));
    const get = async (headers, path = '/digits') => {
      const reply = await app.request(path, { headers });
      return [reply.status, reply.headers.get('content-range'), await reply.text()];
    };
    expect(await get({})).toEqual([200, null, '0123456789']);
    expect(await get({ range: 'bytes=2-4' })).toEqual([206, 'bytes 2-4/10', '234']);
    expect(await get({ range: 'bytes=-3' })).toEqual([206, 'bytes 7-9/10', '789']);
    expect(await get({ range: 'bytes=10-' })).toEqual([416, 'bytes */10', '']);
    expect(await get({ range: 'bytes=2-4', 'if-range': '"old"' })).toEqual([
      200,
      null,
      '0123456789',
    ]);
    expect(await get({ 'if-none-match': '"digits"' })).toEqual([304, null, '']);
    expect(await get({}, '/gone')).toEqual([404, null, '']);
  });
});

test('what a killed server left half saved goes, and a save under way stays', async () => {
  const config = await configFor({});
  const folder = join(config.MASAR_DATA_DIR, 'uploads');
  await mkdir(folder);
  for (const name of ['.part-old', '.part-new', 'old']) await writeFile(join(folder, name), 'x');
  for (const name of ['.part-old', 'old']) await utimes(join(folder, name), 1, 1);
  await (await createFiles(config)).discardUnfinished(5000);
  expect((await readdir(folder)).sort()).toEqual(['.part-new', 'old']);
});

test('S3 is asked again after a dropped connection or a 503, and a late error fails the save', async () => {
  const calls = [];
  const server = createServer(async (request, response) => {
    await request.toArray();
    calls.push(`${request.method} ${request.url.replace(/&x-id=\w+/, '')}`);
    if (calls.length === 1) return request.socket.destroy();
    if (calls.length === 2) return response.writeHead(503).end();
    const isLast = request.method === 'POST' && request.url.includes('uploadId');
    response.setHeader('etag', '"part"');
    response.end(
      isLast
        ? '<Error><Code>InvalidPart</Code></Error>'
        : '<Result><UploadId>7</UploadId></Result>',
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const config = await configFor({
    S3_ENDPOINT: `http://127.0.0.1:${server.address().port}/`,
    S3_BUCKET: 'b',
    S3_ACCESS_KEY_ID: 'key',
    S3_SECRET_ACCESS_KEY: 'secret',
  });
  await expect(
    (await createFiles(config)).save('a', Buffer.alloc(PART_BYTES + 1)),
  ).rejects.toMatchObject({
    name: 'InvalidPart',
  });
  expect(calls).toEqual([
    ...Array(3).fill('POST /b/uploads/a?uploads='),
    'PUT /b/uploads/a?partNumber=1&uploadId=7',
    'PUT /b/uploads/a?partNumber=2&uploadId=7',
    ...Array(3).fill('POST /b/uploads/a?uploadId=7'),
    'DELETE /b/uploads/a?uploadId=7',
  ]);
});

describe.runIf(process.env.TEST_S3_URL)('a bucket', () => {
  test('is listed through all its pages, without what lies beside or below the prefix', async () => {
    const { bucket } = await configFor(freshBucket());
    const files = s3Store(bucket, 2);
    for (const name of ['a', 'b', 'c', 'd', 'e']) await files.save(name, Buffer.from(name));
    for (const key of [`${bucket.prefix}other/f`, `${bucket.prefix.slice(0, -1)}g`]) {
      await s3Client(bucket).putObject({ Bucket: bucket.name, Key: key, Body: 'x' });
    }
    expect(await namesIn(files)).toEqual(['a', 'b', 'c', 'd', 'e']);
  });

  test.each(['S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'])(
    'with a wrong %s is refused by that name',
    async (name) => {
      const config = await configFor({ ...freshBucket(), [name]: 'wrong' });
      await expect(checkFiles(config)).rejects.toThrow(`Check ${name}.`);
    },
  );
});

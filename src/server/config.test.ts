import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { s3Client } from './adapters/s3-store.ts';
import { readConfig, settingNames } from './config.ts';

const read = (env) => readConfig(env, { demo: false });
const keys = { S3_BUCKET: 'files', S3_ACCESS_KEY_ID: 'id', S3_SECRET_ACCESS_KEY: 'secret' };

test('the operator’s manual has a row for every setting, and for nothing else', () => {
  const manual = readFileSync(new URL('../../docs/operating.md', import.meta.url), 'utf8');
  const firstCells = manual.match(/^\| `[A-Z][^|]*/gm).join();
  expect(firstCells.match(/[A-Z][A-Z\d_]+/g).sort()).toEqual(settingNames.toSorted());
});

test.each([
  [
    { S3_BUCKET: 'files' },
    'S3 needs S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY as well as S3_BUCKET.',
  ],
  [{ S3_ENDPOINT: 'https://s3.example' }, 'S3 needs S3_BUCKET and'],
  [{ ...keys, S3_BUCKET: 's3://files' }, 'S3_BUCKET must be the name of a bucket'],
  [{ ...keys, S3_ENDPOINT: 's3.example' }, 'S3_ENDPOINT must be an address'],
  [{ ...keys, S3_PREFIX: '../' }, 'S3_PREFIX must be a folder'],
  [{ STRIPE_SECRET_KEY: 'sk' }, 'Card payment needs STRIPE_WEBHOOK_SECRET'],
  [{ ASSISTANT_API_KEY: 'k', ASSISTANT_MODEL: 'm' }, 'The assistant needs ASSISTANT_BASE_URL'],
  [{ MASAR_PUSH_HOSTS: 'https://push.example' }, 'MASAR_PUSH_HOSTS must be host names'],
  [{ MASAR_PUSH_HOSTS: 'a.example b.example' }, 'MASAR_PUSH_HOSTS must be host names'],
  [{ MASAR_MAIL_FROM: 'Masar' }, 'MASAR_MAIL_FROM must hold an address'],
  [{ DATABASE_CONNECTIONS: '0' }, 'DATABASE_CONNECTIONS must be a whole number from 2'],
])('%o stops a start', (env, message) => {
  expect(() => read(env)).toThrow(message);
});

test.each([
  [{ S3_REGION: 'me-south-1' }, 'https://files.s3.me-south-1.amazonaws.com/a'],
  [{ S3_BUCKET: 'my.files' }, 'https://s3.us-east-1.amazonaws.com/my.files/a'],
  [{ S3_ENDPOINT: 'https://s3.example/' }, 'https://s3.example/files/a'],
])('a bucket is Amazon’s unless an endpoint is given: %o', async (settings, url) => {
  expect(read({}).bucket).toBeUndefined();
  const { bucket } = read({ ...keys, ...settings });
  const client = s3Client(bucket);
  // Stops the request before it is sent.
  const stop = ({ request }) =>
    Promise.reject(`${request.protocol}//${request.hostname}${request.path}`);
  client.middlewareStack.add(() => stop, { step: 'build' });
  await expect(client.getObject({ Bucket: bucket.name, Key: 'a' })).rejects.toBe(url);
});

test('spaces and Windows line ends around a value are dropped', () => {
  const config = read({
    PORT: '80\r',
    DATABASE_URL: '\r',
    MASAR_PUSH_HOSTS: ' a.example, b.example:8443 ',
  });
  expect(config).toMatchObject({
    PORT: 80,
    DATABASE_URL: undefined,
    MASAR_PUSH_HOSTS: 'a.example, b.example:8443',
  });
});

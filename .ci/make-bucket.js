// Waits for the S3 server at TEST_S3_URL to start, and makes its bucket.
import { setTimeout as pause } from 'node:timers/promises';
import { S3 } from '@aws-sdk/client-s3';

const { origin, pathname, username, password } = new URL(process.env.TEST_S3_URL);
const credentials = { accessKeyId: username, secretAccessKey: password };
const s3 = new S3({ endpoint: origin, region: 'us-east-1', forcePathStyle: true, credentials });
const Bucket = pathname.slice(1);

for (let tries = 0; tries < 240; tries += 1) {
  await s3.createBucket({ Bucket }).catch(() => undefined);
  if (await s3.putObject({ Bucket, Key: 'ready', Body: 'yes' }).catch(() => false)) process.exit(0);
  await pause(500);
}
throw new Error('The S3 server did not start.');

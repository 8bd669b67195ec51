import { Readable } from 'node:stream';
import { NotFound, paginateListObjectsV2, S3 } from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import type { Bucket } from '../config.ts';
import { type FileStore, isFileName } from './file-store.ts';

/** S3 wants every part but the last to be 5 MB or more. */
export const PART_BYTES = 8 * 1024 * 1024;
/** For sending one part of a file and hearing back. A reply's body may take as long as it needs. */
const TIMEOUT_MS = 60_000;

export function s3Client({ endpoint, region, credentials }: Bucket): S3 {
  return new S3({
    ...{ endpoint, region, credentials },
    forcePathStyle: endpoint !== undefined,
    // Some S3-compatible services refuse the checksums that the SDK adds by default.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    // Each listener holds a connection, and by default the 51st would wait for one.
    requestHandler: {
      requestTimeout: TIMEOUT_MS,
      throwOnRequestTimeout: true,
      httpAgent: { maxSockets: Infinity },
      httpsAgent: { maxSockets: Infinity },
    },
  });
}

export function s3Store(bucket: Bucket, pageSize = 1000): FileStore {
  const client = s3Client(bucket);
  const { name: Bucket, prefix } = bucket;
  const place = (name: string): { Bucket: string; Key: string } => ({ Bucket, Key: prefix + name });
  return {
    async save(name, content) {
      const Body = content instanceof Uint8Array ? content : Readable.from(content);
      const params = { ...place(name), Body };
      const upload = new Upload({ client, params, partSize: PART_BYTES, queueSize: 1 });
      let size = 0;
      upload.on('httpUploadProgress', ({ loaded = 0 }) => (size = loaded));
      await upload.done();
      return size;
    },
    async sizeOf(name) {
      try {
        return (await client.headObject(place(name))).ContentLength;
      } catch (error) {
        if (error instanceof NotFound) return undefined;
        throw error;
      }
    },
    async *read(name, range) {
      const Range = range && `bytes=${range.start}-${range.end}`;
      const { Body } = await client.getObject({ ...place(name), Range });
      if (Body instanceof Readable) yield* Body;
    },
    async *list() {
      const pages = paginateListObjectsV2({ client, pageSize }, { Bucket, Prefix: prefix });
      for await (const { Contents = [] } of pages) {
        yield* Contents.map(({ Key = '' }) => Key.slice(prefix.length)).filter(isFileName);
      }
    },
    remove: async (name) => void (await client.deleteObject(place(name))),
  };
}

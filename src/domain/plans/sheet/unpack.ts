import { msg } from '@lingui/core/macro';
import { type Unzipped, unzipSync, ZipPassThrough } from 'fflate';
import { megabytes } from '../../limits.ts';
import { Problem } from '../../problem.ts';
import { damagedWorkbook } from './refusals.ts';
import { sheetLimits, unreadable } from './sheet.ts';

/** The checksums in the archive's directory, which fflate neither checks nor gives. */
function listedChecksums(zip: Uint8Array): Set<number> {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const checksums = new Set<number>();
  for (let at = 0; at + 20 <= zip.length; at += 1) {
    if (view.getUint32(at) === 0x504b0102) checksums.add(view.getInt32(at + 16, true));
  }
  return checksums;
}

function checksumOf(bytes: Uint8Array): number {
  const file = new ZipPassThrough('');
  file.ondata = () => undefined;
  file.push(bytes, true);
  return file.crc | 0;
}

/**
 * The XML parts of a workbook. None is unpacked past the size that it declares, so one that
 * understates its size to get under the limit is cut short, and fails its checksum.
 */
export function unpack(zip: Uint8Array): Unzipped {
  let total = 0;
  let parts;
  try {
    parts = unzipSync(zip, {
      filter: ({ name, size, originalSize }) => {
        total += Math.max(size, originalSize);
        if (total <= sheetLimits.unpackedBytes) return /\.(xml|rels)$/i.test(name);
        const limit = megabytes(sheetLimits.unpackedBytes);
        throw unreadable(msg`The workbook is too large. The most it may unpack to is ${limit} MB.`);
      },
    });
  } catch (error) {
    throw error instanceof Problem ? error : damagedWorkbook();
  }
  const listed = listedChecksums(zip);
  if (Object.values(parts).some((part) => !listed.has(checksumOf(part)))) throw damagedWorkbook();
  return parts;
}

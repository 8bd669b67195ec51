import { isUtf8 } from 'node:buffer';
import { msg } from '@lingui/core/macro';
import type { Sharp } from 'sharp';
import { AppError } from '#domain/app-error.ts';
import { limits } from '#domain/limits.ts';
import { iconOf } from '#domain/site/brand.ts';
import {
  damagedPicture,
  notAPicture,
  pictureTypes,
  tooManyPixels,
} from '#domain/uploads/uploads.ts';

export interface SmallFile {
  name: string;
  type: string;
  content: Uint8Array;
}

/** Every device keeps every cover, so they are kept small. */
const COVER_SIDE = 1280;
const LOGO_SIDE = 512;
/** The square that fits in the circle which a launcher may cut from an icon. */
const ICON_MARGIN = 111;

/** Redraws a picture with `draw`, which leaves its metadata behind. */
async function redraw(
  bytes: Uint8Array,
  animated: boolean,
  draw: (picture: Sharp) => Sharp,
): Promise<Buffer> {
  const { fileTypeFromBuffer } = await import('file-type');
  const { default: sharp } = await import('sharp');
  const found = await fileTypeFromBuffer(bytes).catch(() => undefined);
  if (!pictureTypes.includes(found?.mime ?? '')) throw notAPicture(found?.mime);
  const picture = sharp(bytes, {
    animated,
    limitInputPixels: limits.uploadPixels,
    failOn: 'error',
  });
  return draw(picture.autoOrient())
    .toBuffer()
    .catch((error: unknown) => {
      throw String(error).includes('pixel limit') ? tooManyPixels() : damagedPicture();
    });
}

async function image(bytes: Uint8Array, id: string): Promise<SmallFile[]> {
  const content = await redraw(bytes, true, (picture) =>
    picture.resize(COVER_SIDE, COVER_SIDE, { fit: 'inside', withoutEnlargement: true }).webp(),
  );
  return [{ name: `${id}.webp`, type: 'image/webp', content }];
}

async function logo(bytes: Uint8Array, id: string): Promise<SmallFile[]> {
  const square = (margin: number, background: string): Promise<Buffer> =>
    redraw(bytes, false, (picture) => {
      const side = LOGO_SIDE - 2 * margin;
      const [top, bottom, left, right] = [margin, margin, margin, margin];
      return (margin ? picture.flatten({ background }) : picture)
        .resize(side, side, { fit: 'contain', background })
        .extend({ top, bottom, left, right, background })
        .png();
    });
  const [name, type] = [`${id}.png`, 'image/png'];
  return [
    { name, type, content: await square(0, '#ffffff00') },
    { name: iconOf(name), type, content: await square(ICON_MARGIN, '#ffffff') },
  ];
}

/** WebVTT as it is. SubRip differs only in its heading and in the comma of its times. */
async function captions(bytes: Uint8Array, id: string): Promise<SmallFile[]> {
  const text = new TextDecoder().decode(bytes);
  const isVtt = /^WEBVTT(\s|$)/.test(text);
  if (!isUtf8(bytes) || !(isVtt || /^\s*\d+\s+[\d:,]+ --> /.test(text))) {
    throw new AppError(
      415,
      'unsupportedFile',
      msg`This file is not WebVTT or SRT captions in UTF-8.`,
    );
  }
  const vtt = isVtt ? text : `WEBVTT\n\n${text.replace(/(\d:\d\d:\d\d),(\d{3})/g, '$1.$2')}`;
  return [{ name: `${id}.vtt`, type: 'text/vtt; charset=utf-8', content: Buffer.from(vtt) }];
}

/** What to store for an upload that fits in memory. The first file is the upload's own. */
export const smallFiles = { image, logo, captions };

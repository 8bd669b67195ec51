import { limits } from '#domain/limits.ts';
import {
  damagedPicture,
  notAPicture,
  PICTURE_SIDE,
  pictureTypes,
  tooManyPixels,
  uploadTooLarge,
} from '#domain/uploads/uploads.ts';

const signatures = {
  'image/jpeg': /^\xff\xd8\xff/,
  'image/png': /^\x89PNG/,
  'image/webp': /^RIFF.{4}WEBP/s,
  'image/gif': /^GIF8/,
  'image/heic': /^.{4}ftyp(hei|hev|m[is]f1)/s,
};

/** By its content: a phone or a chat app often gives a picture the wrong name. */
async function typeOf(file: Blob): Promise<string> {
  const head = String.fromCharCode(...new Uint8Array(await file.slice(0, 12).arrayBuffer()));
  return Object.entries(signatures).find(([, signature]) => signature.test(head))?.[0] ?? '';
}

function isOpaque(context: CanvasRenderingContext2D): boolean {
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] !== 255) return false;
  return true;
}

export function encodeCanvas(canvas: HTMLCanvasElement, type: string): Promise<Blob> {
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(damagedPicture())), type, 0.92);
  });
}

/**
 * Draws a chosen file afresh: upright, no larger than print needs, and without its metadata, so that
 * where it was taken never leaves the device. It refuses what the server would, in the same words.
 */
export async function preparePicture(file: Blob): Promise<Blob> {
  const type = await typeOf(file);
  if (!pictureTypes.includes(type)) throw notAPicture(type);
  if (file.size > limits.uploadBytes) throw uploadTooLarge();
  const bitmap = await createImageBitmap(file).catch(() => Promise.reject(damagedPicture()));
  const canvas = document.createElement('canvas');
  try {
    const { width, height } = bitmap;
    if (width * height > limits.uploadPixels) throw tooManyPixels();
    const scale = Math.min(1, PICTURE_SIDE / Math.max(width, height));
    canvas.width = Math.ceil(width * scale - 0.01);
    canvas.height = Math.ceil(height * scale - 0.01);
    const context = canvas.getContext('2d');
    if (!context) throw damagedPicture();
    if ('imageSmoothingQuality' in context) context.imageSmoothingQuality = 'high';
    context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
    const isPhoto = type === 'image/jpeg' || (type === 'image/webp' && isOpaque(context));
    const drawn = await encodeCanvas(canvas, isPhoto ? 'image/jpeg' : 'image/png');
    // A browser packs a PNG less tightly than the program that made it.
    return drawn.size > limits.uploadBytes ? await encodeCanvas(canvas, 'image/jpeg') : drawn;
  } finally {
    bitmap.close();
    // Safari counts a canvas against its memory limit until it is emptied.
    canvas.width = 0;
  }
}

import { encodeCanvas } from '#client/widgets/uploads/prepare-picture.ts';
import type { Poster } from '#domain/preparation/posters/poster.ts';
import { drawPoster, loadFonts } from './draw-poster.ts';
import { page, type Sheet, wallpaper } from './sheets.ts';

type Size = [width: number, height: number];

const A4_POINTS: Size = [841.89, 595.28];
/** 300 dpi, and half of the 16.7 megapixels at which an iPhone's canvas goes blank. */
const A4_PIXELS: Size = [3508, 2480];
const WALLPAPER_PIXELS: Size = [1290, 2796];

async function render(
  sheet: Sheet,
  [width, height]: Size,
  poster: Poster,
  cover: HTMLImageElement | undefined,
): Promise<Blob> {
  await loadFonts();
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  drawPoster(canvas, sheet, poster, cover);
  return encodeCanvas(canvas, 'image/jpeg').finally(() => (canvas.width = 0));
}

export function posterWallpaper(poster: Poster, cover?: HTMLImageElement): Promise<Blob> {
  return render(wallpaper, WALLPAPER_PIXELS, poster, cover);
}

/** One picture on one page: pdf-lib's own text would reverse digits and Latin inside Arabic. */
export async function posterPdf(poster: Poster, cover?: HTMLImageElement): Promise<Blob> {
  const [{ PDFDocument }, picture] = await Promise.all([
    import('pdf-lib'),
    render(page, A4_PIXELS, poster, cover),
  ]);
  const pdf = await PDFDocument.create();
  pdf.setTitle(poster.name);
  const [width, height] = A4_POINTS;
  const image = await pdf.embedJpg(await picture.arrayBuffer());
  pdf.addPage(A4_POINTS).drawImage(image, { width, height });
  return new Blob([new Uint8Array(await pdf.save())], { type: 'application/pdf' });
}

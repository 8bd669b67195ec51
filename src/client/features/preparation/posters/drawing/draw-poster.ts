import { type Layout, layOut, type Role } from '#domain/preparation/posters/layout.ts';
import type { Poster } from '#domain/preparation/posters/poster.ts';
import { isScene } from '#domain/preparation/posters/scene-url.ts';
import { dropBelow, skylineOf } from '#domain/preparation/posters/skyline.ts';
import { templateOf } from '#domain/preparation/posters/templates.ts';
import { withOrderedDigits } from '#domain/text/direction.ts';
import type { Sheet } from './sheets.ts';

type Pen = CanvasRenderingContext2D;

const WEIGHTS: Record<Role, number> = { name: 600, goals: 400 };
const MEASURED_AT = 100;
const PADDING = 44;

function fontOf(role: Role, size: number): string {
  return `${WEIGHTS[role]} ${size}px "IBM Plex Sans Arabic", system-ui, sans-serif`;
}

/** A canvas does not wait for a font. The sample names a letter of each script. */
export async function loadFonts(): Promise<void> {
  const roles: Role[] = ['name', 'goals'];
  // eslint-disable-next-line lingui/no-unlocalized-strings
  const sample = 'aع';
  await Promise.allSettled(roles.map((role) => document.fonts.load(fontOf(role, 16), sample)));
}

/** Dark behind light words and light behind dark ones, so that any choice stays readable. */
function backingFor(pen: Pen, colour: string, opacity: number): string {
  // Reading `fillStyle` back gives any colour as six hex digits.
  pen.fillStyle = colour;
  const [red = 0, green = 0, blue = 0] = (pen.fillStyle.match(/\w\w/g) ?? []).map((pair) =>
    parseInt(pair, 16),
  );
  const isLight = 0.299 * red + 0.587 * green + 0.114 * blue > 140;
  return `rgb(${isLight ? '10 18 36' : '255 253 247'} / ${opacity})`;
}

function drawCover(
  pen: Pen,
  { width, height }: Sheet,
  cover: HTMLImageElement,
  { coverUrl }: Poster,
  { block }: Layout,
): void {
  const scale = Math.max(width / cover.naturalWidth, height / cover.naturalHeight);
  const [across, down] = [cover.naturalWidth * scale, cover.naturalHeight * scale];
  const skyline = skylineOf(coverUrl);
  const drop = skyline ? dropBelow(block, skyline, height) : 0;
  if (skyline) {
    pen.fillStyle = skyline.sky;
    pen.fillRect(0, 0, width, height);
  }
  if ('imageSmoothingQuality' in pen) pen.imageSmoothingQuality = 'high';
  pen.drawImage(cover, (width - across) / 2, (height - down) / 2 + drop, across, down);
}

function drawOrnament(pen: Pen, sheet: Sheet, poster: Poster, { block, lines }: Layout): void {
  const { ornament } = templateOf(poster.slug);
  const ink = poster.goals ? poster.contentColor : poster.nameColor;
  const [top, height] = [block.y - PADDING, block.height + 2 * PADDING];
  if (ornament === 'band' || ornament === 'panel') {
    if (!lines.length) return;
    pen.fillStyle = backingFor(pen, ink, ornament === 'band' ? 0.5 : 0.82);
    pen.beginPath();
    if (ornament === 'band') pen.rect(0, top, sheet.width, height);
    else pen.roundRect(block.x - 1.3 * PADDING, top, block.width + 2.6 * PADDING, height, 24);
    pen.fill();
    return;
  }
  // The built-in scenes leave room for words. A photo may be busy anywhere.
  if (lines.length && poster.coverUrl && !isScene(poster.coverUrl)) {
    pen.fillStyle = backingFor(pen, ink, 0.38);
    pen.fillRect(0, 0, sheet.width, sheet.height);
  }
  if (ornament !== 'frame') return;
  pen.strokeStyle = poster.nameColor;
  for (const [inset, thickness] of [
    [36, 3],
    [46, 1],
  ] as const) {
    pen.lineWidth = thickness;
    pen.strokeRect(inset, inset, sheet.width - 2 * inset, sheet.height - 2 * inset);
  }
}

function drawWords(pen: Pen, poster: Poster, { block, lines, ruleY, scale }: Layout): void {
  const share = { left: 0, center: 0.5, right: 1 }[poster.halign];
  pen.textAlign = poster.halign;
  pen.textBaseline = 'middle';
  for (const { role, text, direction, size, y } of lines) {
    pen.font = fontOf(role, size);
    pen.direction = direction;
    pen.fillStyle = role === 'name' ? poster.nameColor : poster.contentColor;
    // A whole line at a time, so that the browser joins the letters and orders mixed scripts.
    pen.fillText(withOrderedDigits(text), block.x + share * block.width, y);
  }
  if (ruleY === undefined) return;
  const length = Math.min(90 * scale, block.width);
  pen.fillStyle = poster.nameColor;
  pen.fillRect(block.x + share * (block.width - length), ruleY - 1.5, length, 3 * scale);
}

/** The one renderer, for previews, films, the PDF and the wallpaper. It fills the canvas. */
export function drawPoster(
  canvas: HTMLCanvasElement,
  sheet: Sheet,
  poster: Poster,
  cover: HTMLImageElement | undefined,
): Layout {
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('The browser has no canvas to spare');
  pen.setTransform(canvas.width / sheet.width, 0, 0, canvas.height / sheet.height, 0, 0);
  if ('textRendering' in pen) pen.textRendering = 'geometricPrecision';
  const layout = layOut(poster, sheet.area, sheet.unit, (text, role) => {
    pen.font = fontOf(role, MEASURED_AT);
    return pen.measureText(text).width / MEASURED_AT;
  });
  pen.fillStyle = templateOf(poster.slug).ground;
  pen.fillRect(0, 0, sheet.width, sheet.height);
  if (cover) drawCover(pen, sheet, cover, poster, layout);
  drawOrnament(pen, sheet, poster, layout);
  drawWords(pen, poster, layout);
  return layout;
}

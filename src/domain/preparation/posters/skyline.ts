import type { Box } from './layout.ts';
import { sceneUrl } from './scene-url.ts';

/** The top of what stands in a built-in picture, such as a flag or the sun. */
export interface Skyline {
  /** As a share of the picture's height. */
  top: number;
  /** The colour of the picture's upper edge. */
  sky: string;
}

const skylines = new Map<string | null, Skyline>([
  [sceneUrl('peaks'), { top: 0.554, sky: '#d5e4fa' }],
  [sceneUrl('dawn'), { top: 0.63, sky: '#1b2f78' }],
  [sceneUrl('dunes'), { top: 0.64, sky: '#fdf1da' }],
  [sceneUrl('city'), { top: 0.6, sky: '#1d1947' }],
  [sceneUrl('road'), { top: 0.6, sky: '#a9d4f2' }],
]);

/** Between the words and the skyline, as a share of the height. */
const GAP = 0.02;
/** How far below the skyline words may begin and still count as covering it. */
const DEPTH = 0.1;

export function skylineOf(coverUrl: string | null): Skyline | undefined {
  return skylines.get(coverUrl);
}

/** How far to move a picture down, so that words which begin above its skyline end above it. */
export function dropBelow(words: Box, { top }: Skyline, height: number): number {
  if (words.height === 0 || words.y > (top + DEPTH) * height) return 0;
  return Math.max(0, words.y + words.height - (top - GAP) * height);
}

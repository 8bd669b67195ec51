import type { Organ, Section } from '#domain/communication/healing/body.ts';

/** An ellipse on the figure, whose box is 200 by 440. */
type Area = [cx: number, cy: number, rx: number, ry: number];

export interface Spot {
  /** The label's line leads to the first. */
  areas: [Area, ...Area[]];
  side: 'left' | 'right';
  /** The label's height on the map, which is 400 high. */
  y: number;
}

const pair = ([cx, cy, rx, ry]: Area): [Area, Area] => [
  [cx, cy, rx, ry],
  [200 - cx, cy, rx, ry],
];

export const spots: Record<Section | Organ, Spot> = {
  head: { areas: [[100, 50, 36, 40]], side: 'left', y: 45 },
  abdomen: { areas: [[100, 160, 35, 66]], side: 'right', y: 120 },
  limps: { areas: [[100, 338, 46, 94], ...pair([49, 182, 15, 80])], side: 'left', y: 304 },
  forehead: { areas: [[100, 31, 13, 4.5]], side: 'left', y: 50 },
  eyes: { areas: pair([109, 44, 6.5, 4.5]), side: 'right', y: 90 },
  ears: { areas: pair([76, 48, 4.5, 8]), side: 'left', y: 130 },
  cheeks: { areas: pair([113, 55, 5, 5]), side: 'right', y: 180 },
  nose: { areas: [[100, 51, 4.5, 5]], side: 'left', y: 215 },
  mouth: { areas: [[100, 62, 8, 4.5]], side: 'right', y: 260 },
  neck: { areas: [[100, 81, 12, 6]], side: 'left', y: 300 },
  chest: { areas: [[100, 126, 30, 24]], side: 'left', y: 110 },
  belly: { areas: [[100, 186, 28, 28]], side: 'right', y: 290 },
  arms: { areas: pair([53, 160, 15, 62]), side: 'left', y: 110 },
  hands: { areas: pair([158, 244, 16, 20]), side: 'right', y: 180 },
  upperLegs: { areas: pair([81, 292, 18, 44]), side: 'left', y: 280 },
  lowerLegs: { areas: pair([119, 386, 18, 46]), side: 'right', y: 348 },
};

/** How far the map zooms in on the figure. */
export const zooms: Record<Section | 'body', number> = {
  body: 0.9,
  head: 3.1,
  abdomen: 1.55,
  limps: 0.9,
};

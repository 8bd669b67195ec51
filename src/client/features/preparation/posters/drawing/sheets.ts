import type { Box } from '#domain/preparation/posters/layout.ts';

/** A shape to draw a poster in. Its units are the same at any resolution, and so are its line breaks. */
export interface Sheet {
  width: number;
  height: number;
  /** Where words may go. */
  area: Box;
  /** What a text size of 1 measures. */
  unit: number;
}

/** A4 on its side: 1.4142 to 1. */
export const page: Sheet = {
  width: 1414.2,
  height: 1000,
  area: { x: 130, y: 120, width: 1154.2, height: 760 },
  unit: 2.8,
};

/** A phone's lock screen. The words keep clear of its clock and its buttons. */
export const wallpaper: Sheet = {
  width: 645,
  height: 1398,
  area: { x: 80, y: 420, width: 485, height: 740 },
  unit: 2,
};

/** A film on a phone that is held upright. */
export const upright: Sheet = { ...wallpaper, area: { ...wallpaper.area, y: 190, height: 970 } };

/** The points that the tap chart's figure can show. */
export const tapSymbols = [
  'eb',
  'oe',
  'e',
  'un',
  'ch',
  'c',
  'ss',
  'a',
  'if',
  'tf',
  'g',
  'kc',
] as const;
export type TapSymbol = (typeof tapSymbols)[number];

/** Indices, from the first drawn row up to the one after the last. */
export interface Range {
  from: number;
  to: number;
}

/** A row to draw, or the height of a run of rows that are left out. */
export type Slot<Item> = { item: Item; index: number } | { space: number };

/** The rows that reach between two distances from the top of their list. */
export function rangeWithin<Item>(
  items: Item[],
  start: number,
  end: number,
  heightOf: (item: Item) => number,
): Range {
  const range = { from: 0, to: 0 };
  let top = 0;
  for (const item of items) {
    if (top >= end) break;
    top += heightOf(item);
    range.to += 1;
    if (top <= start) range.from = range.to;
  }
  return range;
}

/** The rows in range, and the one in use with its neighbours, which Tab and the arrows reach next. */
export function slotsOf<Item extends { id: string }>(
  items: Item[],
  { from, to }: Range,
  usedId: string | undefined,
  heightOf: (item: Item) => number,
): Slot<Item>[] {
  const used = usedId === undefined ? -1 : items.findIndex(({ id }) => id === usedId);
  const slots: Slot<Item>[] = [];
  let space = 0;
  items.forEach((item, index) => {
    if ((index >= from && index < to) || (used >= 0 && Math.abs(index - used) <= 1)) {
      if (space) slots.push({ space });
      slots.push({ item, index });
      space = 0;
    } else {
      space += heightOf(item);
    }
  });
  return space ? [...slots, { space }] : slots;
}

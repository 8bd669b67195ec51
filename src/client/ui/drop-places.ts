/** Lets a row be dropped in another list of its sort. */
export interface Crossing {
  /** Matches each element that holds such a list. Its `data-row` names it. */
  parents: string;
  /** Matches the rows in one. */
  rows: string;
  /** The parent of this list. */
  parentId: string;
  /** `before` is the row that it was dropped above. */
  onMove(id: string, parentId: string, before: string | undefined): void;
}

/** The other parent at this height, if there is one. It is marked with `data-drop`, and the rest are not. */
export function markParentAt({ parents, parentId }: Crossing, y: number): HTMLElement | undefined {
  const all = [...document.querySelectorAll<HTMLElement>(parents)];
  const found = all.find((parent) => {
    const { top, bottom } = parent.getBoundingClientRect();
    return y >= top && y < bottom && parent.dataset.row !== parentId;
  });
  for (const parent of all) parent.toggleAttribute('data-drop', parent === found);
  return found;
}

/** Moves the row if it was dropped in another parent, and returns whether it was. */
export function dropAcross(crossing: Crossing, id: string, y: number): boolean {
  const parent = markParentAt(crossing, y);
  if (!parent?.dataset.row) return false;
  parent.removeAttribute('data-drop');
  const next = [...parent.querySelectorAll<HTMLElement>(crossing.rows)].find((row) => {
    const { top, height } = row.getBoundingClientRect();
    return top + height / 2 > y;
  });
  crossing.onMove(id, parent.dataset.row, next?.dataset.row);
  return true;
}

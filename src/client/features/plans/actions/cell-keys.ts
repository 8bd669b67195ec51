import type { KeyboardEvent } from 'react';

/** What takes focus in a table at rest: not an open editor, nor anything in a menu or dialog. */
const CONTROLS = ':is(button, [type=checkbox]):not(dialog *, [popover] *)';

function controlsIn(element: Element | null | undefined): HTMLElement[] {
  return [...(element?.querySelectorAll<HTMLElement>(CONTROLS) ?? [])];
}

/** The arrow keys move between a table's cells, as in a spreadsheet. */
export function moveBetweenCells(event: KeyboardEvent): void {
  const { target, key, altKey, defaultPrevented } = event;
  if (defaultPrevented || altKey || !(target instanceof HTMLElement)) return;
  const row = target.closest('[role=row]');
  const cell = target.closest('[role=cell]');
  if (!row || !cell || !target.matches(CONTROLS)) return;

  const column = [...row.children].indexOf(cell);
  const inColumn = (other: Element | null): HTMLElement | undefined =>
    controlsIn(other?.children[column])[controlsIn(cell).indexOf(target)];
  const inRow = (step: number): HTMLElement | undefined => {
    const controls = controlsIn(row);
    return controls[controls.indexOf(target) + (document.dir === 'rtl' ? -step : step)];
  };
  const finders: Record<string, () => HTMLElement | undefined> = {
    ArrowUp: () => inColumn(row.previousElementSibling),
    ArrowDown: () => inColumn(row.nextElementSibling),
    ArrowLeft: () => inRow(-1),
    ArrowRight: () => inRow(1),
  };
  const next = finders[key]?.();
  if (!next) return;
  event.preventDefault();
  next.focus();
}

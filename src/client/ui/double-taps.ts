const DOUBLE_TAP_MS = 400;
/** A thumb lands this close to its last place. The middle of the next row is 44 px away. */
const SAME_PLACE_PX = 24;
/** A press on a dialog itself is a press on its backdrop. */
const CONTROLS =
  ':is(a, button, summary, label:not([for]), [role=option]), :is(a, button, summary, label:not([for]), [role=option]) *, [type=checkbox], [type=radio], dialog';

/**
 * Drops the second half of a double tap on any control. It would act again, or act on whatever the
 * first has brought under the finger: the next row, the next step, or the bar behind a sheet.
 */
export function ignoreDoubleTaps(): void {
  let first: MouseEvent | undefined;
  let isMouse = true;
  let isIgnoring = false;

  function repeats(press: MouseEvent): boolean {
    if (!first) return false;
    // The system counts a mouse's clicks, at the speed that its user has set.
    if (isMouse) return press.detail > 1 && press.detail % 2 === 0;
    const distance = Math.hypot(press.clientX - first.clientX, press.clientY - first.clientY);
    return press.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < SAME_PLACE_PX;
  }

  function drop(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  // A finger sends `mousedown` too, once it is known to have tapped and not scrolled.
  function onPress(press: MouseEvent): void {
    isIgnoring = repeats(press);
    if (isIgnoring) return drop(press);
    first = press.target instanceof Element && press.target.matches(CONTROLS) ? press : undefined;
  }

  // A click by keyboard or screen reader has no count.
  function onClick(click: MouseEvent): void {
    if (isIgnoring && click.detail > 0) drop(click);
    isIgnoring = false;
  }

  addEventListener('pointerdown', ({ pointerType }) => (isMouse = pointerType === 'mouse'), true);
  addEventListener('mousedown', onPress, true);
  addEventListener('click', onClick, true);
}

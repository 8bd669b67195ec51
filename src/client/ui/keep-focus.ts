import { openDialogs } from './modal.ts';

/** An element, and where it stood among its parent's children. */
interface Place {
  element: HTMLElement;
  index: number;
}

const CONTROLS = 'a, button, input, select, textarea, summary, label';

const topScope = (): HTMLElement => openDialogs.get().at(-1) ?? document.body;

/** Says whether it took the focus. What is no control takes it once, and is no stop for Tab. */
export function giveFocus(element: HTMLElement): boolean {
  const isPlain = element.tabIndex < 0 && !element.hasAttribute('tabindex');
  const restore = (): void => void (isPlain && element.removeAttribute('tabindex'));
  if (isPlain) element.tabIndex = -1;
  element.focus({ preventScroll: true });
  // A control that has just been disabled can still be the active element.
  const hasIt = document.activeElement === element && !element.matches(':disabled');
  if (hasIt) element.addEventListener('blur', restore, { once: true });
  else restore();
  return hasIt;
}

/** The places of an element and of all that it is in, the innermost first. */
function placesOf(element: HTMLElement): Place[] {
  const parent = element.parentElement;
  if (!parent) return [];
  return [{ element, index: [...parent.children].indexOf(element) }, ...placesOf(parent)];
}

/** What now stands where something went, or its parent. Never a control, which Enter would press. */
function successorIn(parent: HTMLElement, index: number): HTMLElement[] {
  const next = parent.children[index] ?? parent.lastElementChild;
  if (!(next instanceof HTMLElement) || next.matches(CONTROLS)) return [parent];
  return [next.querySelector<HTMLElement>('h1, h2') ?? next, parent];
}

function returnTo(places: Place[]): void {
  places.some(({ element }, at) => {
    const child = places[at - 1];
    const hasLostChild = child && !child.element.isConnected;
    return (hasLostChild ? successorIn(element, child.index) : [element]).some(giveFocus);
  });
}

/**
 * For someone who moves by Tab. When the focused control is removed or disabled, as by a postponed
 * row or the last page of a pager, the focus stays at its place and does not drop to the page.
 */
export function keepFocus(): void {
  const lastIn = new WeakMap<HTMLElement, Place[]>();
  let focused: HTMLElement | undefined;

  function check(): void {
    if (!focused || (focused.isConnected && !focused.matches(':disabled'))) return;
    const { activeElement, body } = document;
    if (activeElement === body || activeElement === focused) returnTo(lastIn.get(topScope()) ?? []);
  }

  // A frame later, so that a screen which places the focus itself comes first.
  const changes = new MutationObserver(() => requestAnimationFrame(check));
  const watched = { subtree: true, childList: true, attributeFilter: ['disabled'] };
  addEventListener(
    'keydown',
    ({ key }) => key === 'Tab' && changes.observe(document, watched),
    true,
  );
  addEventListener('pointerdown', () => changes.disconnect(), true);
  addEventListener('focusin', ({ target }) => {
    if (!(target instanceof HTMLElement)) return;
    focused = target;
    // After a menu or a toast, the focus belongs where it was before.
    if (target.closest('[popover]')) return;
    lastIn.set(target.closest('dialog') ?? document.body, placesOf(target));
  });
}

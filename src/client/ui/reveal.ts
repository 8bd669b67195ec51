import { giveFocus } from './keep-focus.ts';

/** How long a screen may take to draw what is sought. */
const MOST_FRAMES = 120;
/** Rows above it are measured only once they are drawn, so its place takes a moment to settle. */
const HELD_FRAMES = 12;

let current: AbortController | undefined;

function mark(element: HTMLElement, until: AbortSignal): void {
  const details = element.closest('details');
  if (details) details.open = true;
  element.dataset.found = 'true';
  until.addEventListener('abort', () => delete element.dataset.found);
  // A field would bring up a phone's keyboard.
  if (!element.matches('input, textarea')) giveFocus(element);
}

/** Scrolls to what `find` gives, once it gives anything, and marks it until the next tap or key. */
export function reveal(find: () => HTMLElement | null | undefined): void {
  current?.abort();
  const stop = (current = new AbortController());
  const { signal } = stop;
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, () => stop.abort(), { signal, capture: true });
  let [frames, held] = [0, 0];
  let element: ReturnType<typeof find>;
  function step(): void {
    if (signal.aborted || (frames += 1) > MOST_FRAMES || held > HELD_FRAMES) return;
    if (!element?.isConnected) {
      [element, held] = [find(), 0];
      if (element) mark(element, signal);
    }
    element?.scrollIntoView({ block: element.offsetHeight > innerHeight / 2 ? 'start' : 'center' });
    held += 1;
    requestAnimationFrame(step);
  }
  requestAnimationFrame(step);
}

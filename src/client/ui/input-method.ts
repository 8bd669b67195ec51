/** The code of a key that an input method has taken. */
const TAKEN_KEY = 229;

/**
 * Keeps an input method's keys from every handler, so that choosing a word closes and sends nothing.
 * Safari ends the composition before it reports the Enter that ended it, so only the code tells.
 */
export function ignoreInputMethodKeys(): void {
  function ignore(event: KeyboardEvent): void {
    const isTaken = event.keyCode === TAKEN_KEY;
    if (isTaken || event.isComposing) event.stopPropagation();
    if (isTaken && ['Enter', 'Escape'].includes(event.key)) event.preventDefault();
  }
  addEventListener('keydown', ignore, true);
}

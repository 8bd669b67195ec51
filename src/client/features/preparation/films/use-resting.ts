import { useEffect, useState } from 'react';

const REST_MS = 3500;

/** True while `active`, once the user has touched nothing for a moment. */
export function useResting(active: boolean): boolean {
  const [resting, setResting] = useState(false);
  useEffect(() => {
    if (!active) return undefined;
    const rest = (): number => window.setTimeout(() => setResting(true), REST_MS);
    let timer = rest();
    function stir(): void {
      clearTimeout(timer);
      setResting(false);
      timer = rest();
    }
    const done = new AbortController();
    // Not at pointerdown, or the tap that wakes the controls would also press one.
    for (const type of ['click', 'pointermove', 'keydown'])
      document.addEventListener(type, stir, { signal: done.signal });
    return () => {
      done.abort();
      clearTimeout(timer);
      setResting(false);
    };
  }, [active]);
  return resting;
}

import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { createPortal, flushSync } from 'react-dom';
import styles from './print.module.css';
import { isPrinting } from './printing.ts';

/**
 * Prints what `draw` gives in place of the screen, from `print` or from the browser's own command.
 * Render `printout` anywhere: it exists only while printing.
 */
export function usePrint(draw: () => ReactNode): { print: () => void; printout: ReactNode } {
  const [printing, setPrinting] = useState(false);
  const prepare = useCallback(() => flushSync(() => setPrinting(true)), []);

  useEffect(() => {
    const stop = new AbortController();
    addEventListener('beforeprint', prepare, stop);
    matchMedia('print').addEventListener('change', ({ matches }) => matches && prepare(), stop);
    return () => stop.abort();
  }, [prepare]);

  // Phones send `afterprint` before they have laid out the pages, so the printout is removed at her
  // next tap or key instead.
  useEffect(() => {
    if (!printing) return undefined;
    const stop = new AbortController();
    isPrinting.set(true);
    addEventListener('afterprint', () => isPrinting.set(false), stop);
    for (const type of ['pointerdown', 'keydown']) {
      addEventListener(type, () => setPrinting(false), { signal: stop.signal, capture: true });
    }
    return () => {
      stop.abort();
      isPrinting.set(false);
    };
  }, [printing]);

  const print = useCallback(() => {
    prepare();
    window.print();
  }, [prepare]);

  const printout =
    printing && createPortal(<article className={styles.sheet}>{draw()}</article>, document.body);
  return { print, printout };
}

import { useRef, useState } from 'react';
import { errorLines } from './error-text.ts';

export interface Call {
  /** Runs `work`, unless one is under way. Its failure goes to `error` and `lines`. */
  run(work: () => Promise<unknown>): void;
  busy: boolean;
  error: unknown;
  lines: string[] | undefined;
  clear(): void;
}

/** The state of a form's call to the server. */
export function useCall(): Call {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>();
  const underWay = useRef(false);
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (underWay.current) return;
    underWay.current = true;
    setBusy(true);
    setError(undefined);
    try {
      await work();
    } catch (failure) {
      setError(failure);
    } finally {
      underWay.current = false;
      setBusy(false);
    }
  }
  return {
    run: (work) => void run(work),
    busy,
    error,
    lines: error === undefined ? undefined : errorLines(error),
    clear: () => setError(undefined),
  };
}

import { startTransition, useEffect, useState } from 'react';

const PAUSE_MS = 400;

/** A value as it was when it last stood still, for what is too costly to redo at every edit. */
export function useSettled<T>(value: T): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => startTransition(() => setSettled(value)), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

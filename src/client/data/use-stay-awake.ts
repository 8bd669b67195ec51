import { useEffect } from 'react';
import { Store } from '#client/state/store.ts';
import { stayAwakeWhile } from './wake-lock.ts';

/** Keeps the screen on while the component shows and `isBusy` holds. */
export function useStayAwake(isBusy: boolean): void {
  useEffect(() => {
    if (!isBusy) return undefined;
    const closed = new AbortController();
    stayAwakeWhile(new Store(true), Boolean, closed.signal);
    return () => closed.abort();
  }, [isBusy]);
}

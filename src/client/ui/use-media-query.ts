import { useMemo, useSyncExternalStore } from 'react';

export function useMediaQuery(query: string): boolean {
  const { subscribe, read } = useMemo(() => {
    const list = matchMedia(query);
    const subscribe = (listener: () => void): (() => void) => {
      list.addEventListener('change', listener);
      return () => list.removeEventListener('change', listener);
    };
    return { subscribe, read: () => list.matches };
  }, [query]);
  return useSyncExternalStore(subscribe, read);
}

import { type ReactElement, useState } from 'react';
import { Store } from '#client/state/store.ts';
import { useStore } from '#client/state/use-store.ts';

/** The operator's own logo, if there is one. */
export const logoUrl = new Store<string | null>(null);

export function Logo({ size }: { size: number }): ReactElement {
  const own = useStore(logoUrl);
  // Offline, it may have left the browser's cache.
  const [missing, setMissing] = useState<string | null>(null);
  const src = own && own !== missing ? own : '/icons/icon-192.png';
  return <img src={src} alt="" width={size} height={size} onError={() => setMissing(own)} />;
}

import { useEffect, useState } from 'react';
import { useStore } from '#client/state/use-store.ts';
import { useWorkspace } from './use-workspace.ts';

/**
 * Those of these pictures that the device lacks, or undefined until it has looked. It looks again
 * when some arrive, and when `checks` rises.
 */
export function useMissingPictures(urls: string[], checks = 0): string[] | undefined {
  const { pictures } = useWorkspace();
  const arrivals = useStore(pictures.arrivals);
  const named = urls.join(' ');
  const [found, setFound] = useState<{ named: string; missing: string[] }>();
  useEffect(() => {
    const all = named.split(' ').filter(Boolean);
    let wanted = true;
    void pictures
      .missing(all)
      .catch(() => all)
      .then((missing) => wanted && setFound({ named, missing }));
    return () => {
      wanted = false;
    };
  }, [pictures, named, arrivals, checks]);
  return found?.named === named ? found.missing : undefined;
}

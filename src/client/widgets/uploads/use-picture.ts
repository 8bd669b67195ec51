import { useEffect, useState } from 'react';
import { useIsOffline } from '#client/data/use-sync.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { backoffMs } from '#client/offline/sync-loop.ts';
import { useStore } from '#client/state/use-store.ts';
import { isStockPhoto } from '#domain/preparation/posters/stock-photo.ts';
import { uploadIdOf } from '#domain/uploads/uploads.ts';

const LAST_RETRY_MS = 30_000;

export interface PictureSource {
  /** For an `<img>`. Undefined while it is read, and when it is missing. */
  src: string | undefined;
  /** Neither this device nor the server could give it. It is looked for again. */
  missing: boolean;
}

/** An upload or a stock photo, from wherever it is now. Any other address is given back as it is. */
export function usePicture(url: string | null | undefined): PictureSource {
  const { pictures } = useWorkspace();
  const kept = url && (uploadIdOf(url) ?? isStockPhoto(url)) ? url : undefined;
  const [read, setRead] = useState<{ url: string; src?: string }>();
  const current = read && read.url === kept ? read : undefined;
  const src = current?.src;
  const arrivals = useStore(pictures.arrivals);
  const offline = useIsOffline();

  useEffect(() => {
    if (!kept || src) return undefined;
    let timer: number | undefined;
    let wanted = true;
    async function look(url: string, failures: number): Promise<void> {
      const blob = await pictures.read(url).catch(() => undefined);
      if (!wanted) return;
      setRead({ url, src: blob && URL.createObjectURL(blob) });
      if (blob) return;
      const wait = backoffMs(failures + 1, LAST_RETRY_MS, Math.random);
      timer = window.setTimeout(() => void look(url, failures + 1), wait);
    }
    void look(kept, 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [pictures, kept, src, arrivals, offline]);

  const held = read?.src;
  useEffect(() => () => void (held && URL.revokeObjectURL(held)), [held]);

  return kept
    ? { src, missing: Boolean(current) && !src }
    : { src: url || undefined, missing: false };
}

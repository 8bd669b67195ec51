import { useEffect, useState } from 'react';
import { usePicture } from '#client/widgets/uploads/use-picture.ts';

export interface Cover {
  /** While a new cover loads, the previous one is still shown. */
  image: HTMLImageElement | undefined;
  status: 'loading' | 'ready' | 'missing';
}

/** A poster's cover, ready for a canvas. Having none counts as ready. */
export function useCover(url: string | null): Cover {
  const { src, missing } = usePicture(url);
  const [loaded, setLoaded] = useState<{ src: string; image?: HTMLImageElement }>();
  useEffect(() => {
    if (!src) return undefined;
    const image = new Image();
    // Without it, another site's picture would make the canvas unreadable.
    image.crossOrigin = 'anonymous';
    image.onload = () => setLoaded({ src, image });
    image.onerror = () => setLoaded({ src });
    image.src = src;
    return () => {
      image.onload = image.onerror = null;
    };
  }, [src]);
  if (!url || missing) return { image: undefined, status: url ? 'missing' : 'ready' };
  if (!loaded || loaded.src !== src) return { image: loaded?.image, status: 'loading' };
  return { image: loaded.image, status: loaded.image ? 'ready' : 'missing' };
}

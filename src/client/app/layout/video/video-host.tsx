import { lazy, type ReactElement, Suspense, useEffect } from 'react';
import { useStore } from '#client/state/use-store.ts';
import { openVideo } from '#client/widgets/catalogue/video/use-video.ts';

const VideoWindow = lazy(async () => ({
  default: (await import('./video-window.tsx')).VideoWindow,
}));

/** Shows the open video. It closes with the signed-in screens. */
export function VideoHost(): ReactElement {
  const video = useStore(openVideo);
  useEffect(() => () => openVideo.set(undefined), []);
  return <Suspense>{video && <VideoWindow video={video} />}</Suspense>;
}

import { useLingui } from '@lingui/react/macro';
import {
  type ReactElement,
  useCallback,
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useRef,
  useState,
} from 'react';
import { currentLocale } from '#client/i18n/language.ts';
import { type Embed, embedAddress, embedOrigins } from '#domain/catalogue/embeds.ts';
import { dialects, readReport, type Report } from './embed-talk.ts';
import { BACK_TO_SECONDS, FREE_SECONDS, type ScreenProps } from './screen.ts';

const HELLO_EVERY_MS = 500;

/** YouTube's or Vimeo's own player, in a frame. */
export function EmbedScreen(props: ScreenProps & { embed: Embed }): ReactElement {
  const { ref, video, embed, onPlaying, onEnded, onError, onJump } = props;
  const { title, loop, noSeeking } = video;
  const { site } = embed;
  const { t } = useLingui();
  const frame = useRef<HTMLIFrameElement>(null);
  const [address] = useState(() =>
    embedAddress(embed, { origin: location.origin, locale: currentLocale(), loop, noSeeking }),
  );
  const [loaded, setLoaded] = useState(false);
  const [ready, setReady] = useState(false);
  const seen = useRef<{ state?: Report['state']; seconds: number; at: number; jumped?: boolean }>({
    seconds: 0,
    at: 0,
  });

  const say = useCallback(
    (message: object) =>
      frame.current?.contentWindow?.postMessage(JSON.stringify(message), embedOrigins[site]),
    [site],
  );
  useImperativeHandle(ref, () => ({ pause: () => say(dialects[site].pause) }), [say, site]);

  /** The frame reports no seeking, so a jump is where the video advances more than the clock. */
  function watchTime(seconds: number): void {
    const last = seen.current;
    const now = performance.now();
    const elapsed = last.state === 'playing' ? (now - last.at) / 1000 : 0;
    last.jumped = seconds > last.seconds + elapsed + FREE_SECONDS;
    Object.assign(last, { seconds: last.jumped ? BACK_TO_SECONDS : seconds, at: now });
    if (!last.jumped) return;
    say(dialects[site].seek(BACK_TO_SECONDS));
    onJump();
  }

  const hear = useEffectEvent(({ origin, source, data }: MessageEvent) => {
    if (origin !== embedOrigins[site] || source !== frame.current?.contentWindow) return;
    const { ready: answered, state, seconds } = readReport(site, data) ?? {};
    if (answered) setReady(true);
    if (noSeeking && seconds !== undefined) watchTime(seconds);
    const before = seen.current.state;
    if (!state || state === before) return;
    Object.assign(seen.current, { state, at: performance.now() });
    onPlaying(state === 'playing');
    if (state === 'ended' && !seen.current.jumped) onEnded();
    if (state === 'failed') onError(before ? 'playing' : 'loading');
  });
  useEffect(() => {
    const listener = (event: MessageEvent): void => hear(event);
    window.addEventListener('message', listener);
    return () => window.removeEventListener('message', listener);
  }, []);

  useEffect(() => {
    const { hello, subscribe } = dialects[site];
    if (ready) return subscribe.forEach(say);
    if (!loaded) return undefined;
    say(hello);
    const timer = setInterval(say, HELLO_EVERY_MS, hello);
    return () => clearInterval(timer);
  }, [loaded, ready, say, site]);

  return (
    <iframe
      ref={frame}
      src={address}
      title={t`Video: ${title}`}
      allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
      // The app sends no referrer, and YouTube refuses to play without one. This sends the origin.
      referrerPolicy="strict-origin-when-cross-origin"
      onLoad={() => setLoaded(true)}
    />
  );
}

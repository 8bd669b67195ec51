import { useLingui } from '@lingui/react/macro';
import {
  type MediaHTMLAttributes,
  type ReactElement,
  type RefObject,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { languageNames } from '#client/i18n/language.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { isAudioUrl, showsItsWords } from '#domain/catalogue/media.ts';
import { BACK_TO_SECONDS, FREE_SECONDS, type Phase, type ScreenProps } from './screen.ts';
import styles from './video-player.module.css';

function phaseOf(media: HTMLMediaElement, last: Phase): Phase {
  return media.readyState === media.HAVE_NOTHING && !media.played.length ? 'loading' : last;
}

function playedInFull({ played, duration }: HTMLMediaElement): boolean {
  let seconds = 0;
  for (let at = 0; at < played.length; at += 1) seconds += played.end(at) - played.start(at);
  return seconds >= duration - FREE_SECONDS - 0.5;
}

interface FileScreenProps extends ScreenProps {
  autoPlay: boolean;
  /** Where it got to, so that another try goes on from there. */
  place: RefObject<number>;
}

/** A file of this server's, under the browser's own controls. */
export function FileScreen(props: FileScreenProps): ReactElement {
  const { ref, video, autoPlay, place, onPlaying, onEnded, onError, onJump } = props;
  const { url, title, imageUrl, captionsUrl, loop, noSeeking } = video;
  const { t } = useLingui();
  const locale = useLocale();
  const { downloads } = useWorkspace();
  // Chosen once, so that a successor's arrival does not restart the video.
  const [src] = useState(() => downloads.fileFor(url));
  const element = useRef<HTMLVideoElement>(null);
  const phase = useRef<Phase>('loading');
  useImperativeHandle(ref, () => ({ pause: () => element.current?.pause() }), []);
  // Not as a prop: React may make the element well before it shows it, and drops its events until then.
  useLayoutEffect(() => element.current?.setAttribute('src', src), [src]);

  function goBack(media: HTMLMediaElement): void {
    media.currentTime = BACK_TO_SECONDS;
    onJump();
  }
  const shared: MediaHTMLAttributes<HTMLMediaElement> = {
    ...{ autoPlay, controls: true, loop: loop && !noSeeking, preload: 'metadata' },
    'aria-label': t`Video: ${title}`,
    controlsList: ['nodownload', ...(noSeeking ? ['noplaybackrate'] : [])].join(' '),
    onLoadedMetadata({ currentTarget: media }) {
      if (place.current && !noSeeking) media.currentTime = place.current;
    },
    onTimeUpdate({ currentTarget: media }) {
      if (media.readyState > media.HAVE_NOTHING) place.current = media.currentTime;
    },
    onPlay: () => onPlaying(true),
    onPlaying: () => (phase.current = 'playing'),
    onPause({ currentTarget: media }) {
      if (!media.error) phase.current = media.ended ? 'ending' : 'pausing';
      onPlaying(false);
    },
    onSeeking({ currentTarget: media }) {
      phase.current = 'seeking';
      if (noSeeking && media.currentTime > FREE_SECONDS) goBack(media);
    },
    onSeeked: ({ currentTarget: media }) => (phase.current = media.paused ? 'pausing' : 'playing'),
    onRateChange({ currentTarget: media }) {
      if (noSeeking && media.playbackRate !== 1) media.playbackRate = 1;
    },
    onEnded({ currentTarget: media }) {
      if (noSeeking && !playedInFull(media)) goBack(media);
      else onEnded();
    },
    onError({ target, currentTarget: media }) {
      // Captions that fail leave the video playing.
      if (target === media) onError(phaseOf(media, phase.current));
    },
  };

  if (isAudioUrl(url)) {
    return (
      <div className={styles.sound}>
        {imageUrl && <img src={imageUrl} alt="" />}
        <audio ref={element} {...shared} aria-label={title} />
      </div>
    );
  }
  return (
    <video ref={element} {...shared} poster={imageUrl ?? undefined} playsInline>
      {captionsUrl && (
        <track
          key={captionsUrl}
          kind="captions"
          src={captionsUrl}
          srcLang={locale}
          label={languageNames[locale]}
          default={!showsItsWords(url)}
        />
      )}
    </video>
  );
}

import { Howl, Howler } from 'howler';
import { setAudioSession } from './audio-session.ts';

export interface SpeakerEvents {
  onPlaying(playing: boolean): void;
  onTime(position: number, duration: number): void;
  /** It should be sounding, and waits for data. */
  onWaiting(): void;
  onEnd(): void;
  onError(): void;
}

/** False on an iPhone, which ignores a page's volume. It reports the ignored value for a moment. */
export async function volumeWorks(): Promise<boolean> {
  const probe = Object.assign(new Audio(), { volume: 0.5 });
  await new Promise((resolve) => setTimeout(resolve, 50));
  return probe.volume === 0.5;
}

/**
 * One audio element, whose files howler loads and lets go. A phone lets a locked screen go on to the
 * next track only if the same element starts it, with no wait, inside the `ended` event. howler has no
 * option for that, so this file sets one of its internals, and its version is pinned.
 *
 * The element is played, paused and moved directly. howler's `play` takes the length that it read at
 * `canplay`, where WebKit sometimes reports 0, and then ends the track at once.
 */
export class Speaker {
  private readonly element = Object.assign(new Audio(), { _unlocked: true });
  private howl: Howl | undefined;
  private wanted = false;
  /** Where the track is to begin, until its length is known. */
  private startAt = 0;
  /** Where it is waiting for data, if it is. */
  private waitsAt = Infinity;

  constructor(private readonly events: SpeakerEvents) {
    const { element } = this;
    setAudioSession('playback');
    Howler.autoUnlock = false;
    Howler.usingWebAudio = false;
    document.body.append(element);

    const onTime = (): void => {
      if (this.howl && !this.startAt && element.duration > 0 && element.duration < Infinity)
        events.onTime(element.currentTime, element.duration);
    };
    const onPlaying = (): void => {
      this.waitsAt = Infinity;
      if (element.paused) return;
      this.wanted = true;
      events.onPlaying(true);
    };
    element.addEventListener('loadedmetadata', () => {
      if (this.startAt) element.currentTime = this.startAt;
      this.startAt = 0;
      onTime();
    });
    element.addEventListener('waiting', () => {
      if (!this.wanted) return;
      this.waitsAt = element.currentTime;
      events.onWaiting();
    });
    // After a wait in a seek, WebKitGTK plays on and sends no `playing`.
    element.addEventListener('timeupdate', () => {
      if (element.seeking || element.currentTime < this.waitsAt + 0.5) return;
      onPlaying();
    });
    element.addEventListener('timeupdate', onTime);
    element.addEventListener('durationchange', onTime);
    element.addEventListener('ended', () => this.howl && events.onEnd());
    element.addEventListener('error', () => this.howl && events.onError());
    element.addEventListener('playing', onPlaying);
    // The system pauses too: for a call, or when headphones come out.
    element.addEventListener('pause', () => {
      if (this.wanted && element.paused && !element.ended && !element.error) this.pause();
    });
  }

  start(url: string, seconds = 0, plays = true): void {
    this.stop();
    this.startAt = seconds;
    Object.assign(Howler, { _html5AudioPool: [this.element] });
    this.howl = new Howl({ src: [url], html5: true, format: ['mp3'] });
    if (plays) this.resume();
  }

  /** An iPhone lets an element sound later only if it was first played inside a tap. */
  unlock(): void {
    this.element.play().catch(() => undefined);
    this.element.pause();
  }

  resume(): void {
    this.wanted = true;
    // A broken file arrives as an error event. A refusal to play sends none.
    this.element.play().catch((error: unknown) => {
      if (error instanceof DOMException && error.name === 'NotAllowedError') this.pause();
    });
  }

  pause(): void {
    this.wanted = false;
    this.element.pause();
    this.events.onPlaying(false);
  }

  seek(seconds: number): void {
    if (this.element.readyState === this.element.HAVE_NOTHING) this.startAt = seconds;
    else this.element.currentTime = seconds;
  }

  /** The element goes round by itself, which needs no script to be awake. */
  setLoop(loop: boolean): void {
    this.element.loop = loop;
  }

  setVolume(volume: number): void {
    Howler.volume(volume);
    this.element.volume = volume;
  }

  stop(): void {
    const { howl } = this;
    this.howl = undefined;
    this.wanted = false;
    this.element.pause();
    howl?.unload();
  }

  dispose(): void {
    this.stop();
    this.element.remove();
  }
}

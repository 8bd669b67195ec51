import { msg } from '@lingui/core/macro';
import { setAudioSession } from '#client/audio/audio-session.ts';
import { decode } from '#client/audio/decode.ts';
import { MOST_RECORDING_SECONDS } from '#domain/affirmation/voice/recording.ts';
import { finishTake } from '#domain/affirmation/voice/take.ts';
import { AppError } from '#domain/app-error.ts';
import { WAV } from '#domain/listening/endless/wav.ts';

export interface Take {
  /** Undefined if nothing was heard. */
  file: Blob | undefined;
  /** She stopped it, the time ran out, or a call or another app took the microphone. */
  endedBy: 'her' | 'limit' | 'system';
}

function refusalOf(error: unknown): AppError {
  const name = error instanceof DOMException ? error.name : '';
  if (name === 'NotAllowedError') {
    const text = msg`Masar may not use the microphone. Allow it in the browser’s settings for this site, and try again.`;
    return new AppError(403, 'microphoneRefused', text);
  }
  const text =
    name === 'NotFoundError'
      ? msg`This device has no microphone that the browser can use.`
      : msg`The microphone could not be started. A call or another app may be using it.`;
  return new AppError(409, 'noMicrophone', text);
}

async function openMicrophone(): Promise<MediaStream> {
  setAudioSession('play-and-record');
  try {
    return await navigator.mediaDevices.getUserMedia({ audio: { channelCount: 1 } });
  } catch (error) {
    setAudioSession('playback');
    throw refusalOf(error);
  }
}

/** Browsers record in formats that others cannot decode, so a take is converted where it was made. */
async function converted(pieces: Blob[]): Promise<Blob | undefined> {
  // A take that is stopped at once is too short to decode.
  const ears = await decode(await new Blob(pieces).arrayBuffer()).catch(() => undefined);
  const file = ears && finishTake(ears[0]);
  return file && new Blob([file], { type: WAV });
}

/** Records until `stop` aborts. Whatever ends it, the take holds what was said up to then. */
export async function recordTake(stop: AbortSignal, onStart: () => void): Promise<Take> {
  const stream = await openMicrophone();
  const pieces: Blob[] = [];
  const recorder = new MediaRecorder(stream);
  recorder.ondataavailable = ({ data }) => pieces.push(data);
  const stopped = new Promise((resolve) => (recorder.onstop = resolve));
  const over = new AbortController();
  const endedBy = await new Promise<Take['endedBy']>((resolve) => {
    const interrupted = (): void => resolve('system');
    const { signal } = over;
    for (const track of stream.getTracks()) track.onmute = track.onended = interrupted;
    recorder.onerror = interrupted;
    document.addEventListener('visibilitychange', interrupted, { signal });
    stop.addEventListener('abort', () => resolve('her'), { signal });
    setTimeout(() => resolve('limit'), 1000 * MOST_RECORDING_SECONDS);
    recorder.start(1000);
    if (stop.aborted) resolve('her');
    else onStart();
  });
  over.abort();
  if (recorder.state !== 'inactive') recorder.stop();
  await stopped;
  for (const track of stream.getTracks()) track.stop();
  setAudioSession('playback');
  return { file: await converted(pieces), endedBy };
}

import { useLingui } from '@lingui/react/macro';
import { useEffect, useRef, useState } from 'react';
import { releaseSound, takeSound } from '#client/audio/one-sound.ts';
import { newId } from '#client/data/device.ts';
import { errorText } from '#client/data/error-text.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { useStayAwake } from '#client/data/use-stay-awake.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { isQuotaError } from '#client/offline/reopen.ts';
import { Store } from '#client/state/store.ts';
import { useStore } from '#client/state/use-store.ts';
import { showToast } from '#client/ui/toast.tsx';
import { createRecording } from '#domain/affirmation/voice/commands.ts';
import { secondsOf } from '#domain/affirmation/voice/take.ts';
import { recordTake, type Take } from './microphone.ts';

export interface UnsavedTake {
  name: string;
  file: Blob;
  reason: string;
}

export interface Recorder {
  /** When the microphone opened, while it is open. */
  startedAt: number | undefined;
  isBusy: boolean;
  /** What she should know of the last take. */
  message: string | undefined;
  unsaved: UnsavedTake | undefined;
  start: (name: string) => void;
  stop: () => void;
  saveAgain: () => void;
  discard: () => void;
}

/** A take that could not be stored is held here, so that she can make room on another screen. */
const held = new WeakMap<object, Store<UnsavedTake | undefined>>();

export function useRecorder(onSaved: () => void): Recorder {
  const { t } = useLingui();
  const { uploads } = useWorkspace();
  const { submit } = useCommands();
  const [kept] = useState(() => {
    const store = held.get(uploads) ?? new Store<UnsavedTake | undefined>(undefined);
    held.set(uploads, store);
    return store;
  });
  const unsaved = useStore(kept);
  const [startedAt, setStartedAt] = useState<number>();
  const [isBusy, setBusy] = useState(false);
  const [message, setMessage] = useState<string>();
  const stopping = useRef<AbortController>(undefined);
  useStayAwake(isBusy);
  // Leaving the screen ends a take, which is then saved like any other.
  useEffect(() => () => stopping.current?.abort(), []);

  async function save(name: string, file: Blob): Promise<void> {
    try {
      const audioUrl = await uploads.add(file, `${name}.wav`);
      submit(createRecording, { id: newId(), name, audioUrl, seconds: secondsOf(file.size) });
      kept.set(undefined);
      showToast(t`Recorded “${name}”`);
      onSaved();
    } catch (error) {
      const reason = isQuotaError(error)
        ? t`This device is full, so the recording is not saved yet. Remove some downloads and try again. Until then, keep Masar open.`
        : errorText(error);
      kept.set({ name, file, reason });
    }
  }

  function explain({ file, endedBy }: Take): string | undefined {
    if (!file) return t`Nothing was heard. Speak closer to the microphone, and try again.`;
    if (endedBy === 'limit') return t`A recording lasts a minute at most, so it ended there.`;
    if (endedBy === 'system') return t`The recording was interrupted. What you had said is kept.`;
    return undefined;
  }

  async function record(name: string): Promise<void> {
    const stop = (stopping.current = new AbortController());
    const microphone = { pause: () => stop.abort() };
    takeSound(microphone);
    const take = await recordTake(stop.signal, () => setStartedAt(Date.now())).finally(() => {
      releaseSound(microphone);
      setStartedAt(undefined);
    });
    setMessage(explain(take));
    if (take.file) await save(name, take.file);
  }

  function busyWith(work: () => Promise<void>): void {
    if (isBusy) return;
    setBusy(true);
    setMessage(undefined);
    void work()
      .catch((error: unknown) => setMessage(errorText(error)))
      .finally(() => setBusy(false));
  }

  return {
    ...{ startedAt, isBusy, message, unsaved },
    start: (name) => busyWith(() => record(name)),
    stop: () => stopping.current?.abort(),
    saveAgain: () => unsaved && busyWith(() => save(unsaved.name, unsaved.file)),
    discard: () => kept.set(undefined),
  };
}

import { useEffect, useEffectEvent, useState } from 'react';
import * as v from 'valibot';
import { allowCues, cue } from '#client/audio/cues.ts';
import { isTrusted, speak, voiceFor, voices } from '#client/audio/speech.ts';
import { useDraft } from '#client/data/use-draft.ts';
import { useStayAwake } from '#client/data/use-stay-awake.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { useStore } from '#client/state/use-store.ts';

const TAP_MS = 550;
/** With no voice, the time that she has to read each character before the step goes on. */
const READING_MS = 55;

export interface GuideStep {
  text: string;
  /** Each has a soft beat. */
  taps?: number;
  /** She taps while it is said, and not after. */
  tapsThrough?: boolean;
  restSeconds?: number;
}

export interface Guide {
  steps: GuideStep[];
  /** Undefined before the start and after the end. */
  at: number | undefined;
  running: boolean;
  toggle: () => void;
  /** Undefined where the device has no voice for the language. */
  speaks: boolean | undefined;
  setSpeaks: (speaks: boolean) => void;
}

const wait = (ms: number): Promise<unknown> => new Promise((resolve) => setTimeout(resolve, ms));

async function perform(
  { text, taps = 0, tapsThrough, restSeconds = 0 }: GuideStep,
  voice: SpeechSynthesisVoice | undefined,
  signal: AbortSignal,
): Promise<void> {
  const words = { areSaid: false };
  const reading = wait(READING_MS * text.length);
  const saying = Promise.all([reading, voice && speak(text, voice, signal)]);
  void saying.then(() => (words.areSaid = true));
  if (!tapsThrough) await saying;
  for (let tap = 0; (tap < taps || (tapsThrough && !words.areSaid)) && !signal.aborted; tap += 1) {
    cue(440, 0.14);
    await wait(TAP_MS);
  }
  await wait(1000 * restSeconds);
}

const yesOrNo = v.boolean();

/** Goes through steps by itself. A paused step begins again when she goes on. */
export function useGuide(
  steps: GuideStep[],
  { startsAtOnce = false, onEnd }: { startsAtOnce?: boolean; onEnd?: () => void } = {},
): Guide {
  const locale = useLocale();
  const voice = voiceFor(useStore(voices), locale);
  const [speaks = isTrusted(locale), setSpeaks] = useDraft('guide-speaks', yesOrNo);
  const [at, setAt] = useState(startsAtOnce && steps.length ? 0 : undefined);
  const [paused, setPaused] = useState(false);
  const running = at !== undefined && !paused;
  useStayAwake(running);

  const run = useEffectEvent(async (place: number, signal: AbortSignal) => {
    const step = steps[place];
    if (step) await perform(step, speaks ? voice : undefined, signal);
    if (signal.aborted) return;
    const isLast = place + 1 >= steps.length;
    setAt(isLast ? undefined : place + 1);
    if (isLast) end();
  });
  const end = useEffectEvent(() => onEnd?.());
  useEffect(() => {
    if (!running) return undefined;
    const left = new AbortController();
    void run(at, left.signal);
    return () => left.abort();
  }, [running, at, speaks]);

  function toggle(): void {
    allowCues();
    setPaused(running);
    setAt(at ?? 0);
  }
  return { steps, at, running, toggle, speaks: voice && speaks, setSpeaks };
}

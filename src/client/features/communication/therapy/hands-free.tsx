import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { GuidePanel } from '#client/widgets/listening/guided/guide-panel.tsx';
import { type GuideStep, useGuide } from '#client/widgets/listening/guided/use-guide.ts';
import { asksRating, type Step } from '#domain/communication/therapy/flow.ts';
import type { TapSymbol } from '#domain/communication/therapy/tap-symbols.ts';
import { eyeRoll, instructions } from './iterations.ts';
import { useGamutSteps, useTapSteps } from './use-tap-steps.ts';

function useStepsOf(step: Step, sequence: TapSymbol[]): GuideStep[] {
  const { t, i18n } = useLingui();
  const tapping = useTapSteps();
  const gamut = useGamutSteps();
  if (step.at === 'tap') return tapping(sequence.slice(step.index, step.index + 1));
  if (step.at === 'eyeRoll') return [{ text: i18n._(eyeRoll), taps: 16 }];
  if (step.at !== 'iteration') return [];
  const { text, taps, then } = instructions[step.iteration];
  return [
    { text: i18n._(text), taps, restSeconds: taps ? 0 : 8 },
    ...(then === 'gamut' ? gamut : tapping(sequence)),
    { text: t`How strong is it now?` },
  ];
}

interface HandsFreeProps {
  step: Step;
  sequence: TapSymbol[];
  /** It stays on from step to step. */
  isOn: boolean;
  onSwitch: (isOn: boolean) => void;
  onNext: () => void;
}

/** Paces a session's step, and moves on to the next. It waits wherever she must give a rating. */
export function HandsFree({
  step,
  sequence,
  isOn,
  onSwitch,
  onNext,
}: HandsFreeProps): ReactElement | null {
  const { t } = useLingui();
  const steps = useStepsOf(step, sequence);
  const onEnd = asksRating(step) ? undefined : onNext;
  const guide = useGuide(steps, { startsAtOnce: isOn, onEnd });
  if (steps.length === 0) return null;
  function toggle(): void {
    onSwitch(!guide.running);
    guide.toggle();
  }
  return <GuidePanel guide={{ ...guide, toggle }} start={t`Go hands-free`} />;
}

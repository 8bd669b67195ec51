import { useLingui } from '@lingui/react/macro';
import { useRouter } from '@tanstack/react-router';
import { changeActiveTools, activeToolsOf } from '#client/data/active-tools.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { showToast } from '#client/ui/toast.tsx';
import type { Flashing, ActiveTools } from '#domain/affirmation/active-tools.ts';
import { gentleFlashing } from '#domain/affirmation/flash-choices.ts';
import type { Phrase } from '#domain/affirmation/phrase.ts';
import { sameValue } from '#domain/documents/field-edits.ts';
import { prompt } from './prompt.ts';
import { toolScreens } from './tool-screens.ts';
import { useCalibration } from './use-calibration.ts';

/** Each passes the calibration gate and the question about flashing, then shows its tool's screen. */
interface Affirm {
  /** It takes the place of one that is being sent, with an Undo. */
  sendIntention(intention: Phrase, onStarted?: () => void): void;
  /** Flashes these phrases in turn, at a gentle pace that she can then change. */
  flash(phrases: string[]): void;
  /** It takes the place of phrases that are flashing, with an Undo. */
  startFlashing(flashing: Flashing, onStarted?: () => void): void;
}

export function useAffirm(): Affirm {
  const { t } = useLingui();
  const workspace = useWorkspace();
  const router = useRouter();
  const { pass } = useCalibration();
  const runs = activeToolsOf(workspace);

  function show(href: string): void {
    if (!href.startsWith(`${location.pathname}?`) && href !== location.pathname)
      void router.navigate({ href });
  }

  function offerUndo(message: string, replaced: ActiveTools): void {
    showToast(message, {
      action: { label: t`Undo`, run: () => changeActiveTools(workspace, replaced) },
    });
  }

  function sendIntention(intention: Phrase, onStarted?: () => void): void {
    function goOn(): void {
      const { intention: old } = runs.get();
      if (old?.text !== intention.text) {
        changeActiveTools(workspace, { intention: { ...intention, startedAt: Date.now() } });
        if (old) offerUndo(t`The previous intention was stopped`, { intention: old });
      }
      onStarted?.();
      show(toolScreens.intention.href);
    }
    pass(() =>
      runs.get().mayFlash === undefined ? prompt.set({ about: 'blinking', goOn }) : goOn(),
    );
  }

  function startFlashing(flashing: Flashing, onStarted?: () => void): void {
    function goOn(): void {
      const { flashing: old } = runs.get();
      changeActiveTools(workspace, { flashing });
      if (old && !sameValue(old, flashing))
        offerUndo(t`The previous phrases were stopped`, { flashing: old });
      onStarted?.();
      show(toolScreens.flashing.href);
    }
    pass(() => (runs.get().mayFlash ? goOn() : prompt.set({ about: 'flashing', goOn })));
  }

  function flash(phrases: string[]): void {
    const flashing = gentleFlashing(phrases);
    if (flashing) startFlashing(flashing);
  }

  return { sendIntention, flash, startFlashing };
}

import { lazy, type ReactElement, Suspense, useEffect } from 'react';
import { reportRunning } from '#client/data/running.ts';
import { useRun } from '#client/data/runs.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { useStore } from '#client/state/use-store.ts';
import { prompt } from '#client/widgets/affirmation/prompt.ts';
import { runScreens } from '#client/widgets/affirmation/run-screens.ts';

const FlashingText = lazy(async () => ({
  default: (await import('./flashing-text.tsx')).FlashingText,
}));
const PromptDialog = lazy(async () => ({
  default: (await import('./prompt-dialog.tsx')).PromptDialog,
}));

function useIndicator(name: keyof typeof runScreens): void {
  const workspace = useWorkspace();
  const running = useRun(name) !== undefined;
  useEffect(
    () => reportRunning(workspace, name, running ? runScreens[name] : undefined),
    [workspace, name, running],
  );
}

/** What the Affirmation tools show on every screen: their indicators, dialogs and flashing text. */
export function AffirmationHost(): ReactElement {
  useIndicator('intention');
  useIndicator('flashing');
  useIndicator('area');
  const flashing = useRun('flashing');
  const asked = useStore(prompt);
  useEffect(() => () => prompt.set(undefined), []);
  return (
    <>
      <Suspense>{flashing && <FlashingText {...flashing} />}</Suspense>
      <Suspense>{asked && <PromptDialog key={asked.about} {...asked} />}</Suspense>
    </>
  );
}

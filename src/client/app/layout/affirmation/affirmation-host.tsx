import { lazy, type ReactElement, Suspense, useEffect } from 'react';
import { useActiveTool } from '#client/data/active-tools.ts';
import { reportActivity } from '#client/data/activities.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { useStore } from '#client/state/use-store.ts';
import { prompt } from '#client/widgets/affirmation/prompt.ts';
import { toolScreens } from '#client/widgets/affirmation/tool-screens.ts';

const FlashingText = lazy(async () => ({
  default: (await import('./flashing-text.tsx')).FlashingText,
}));
const PromptDialog = lazy(async () => ({
  default: (await import('./prompt-dialog.tsx')).PromptDialog,
}));

function useIndicator(name: keyof typeof toolScreens): void {
  const workspace = useWorkspace();
  const running = useActiveTool(name) !== undefined;
  useEffect(
    () => reportActivity(workspace, name, running ? toolScreens[name] : undefined),
    [workspace, name, running],
  );
}

/** What the Affirmation tools show on every screen: their indicators, dialogs and flashing text. */
export function AffirmationHost(): ReactElement {
  useIndicator('intention');
  useIndicator('flashing');
  useIndicator('area');
  const flashing = useActiveTool('flashing');
  const asked = useStore(prompt);
  useEffect(() => () => prompt.set(undefined), []);
  return (
    <>
      <Suspense>{flashing && <FlashingText {...flashing} />}</Suspense>
      <Suspense>{asked && <PromptDialog key={asked.about} {...asked} />}</Suspense>
    </>
  );
}

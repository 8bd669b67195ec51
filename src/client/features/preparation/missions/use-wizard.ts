import { useLingui } from '@lingui/react/macro';
import { newId } from '#client/data/device.ts';
import { writeDraft } from '#client/data/drafts.ts';
import { useCommands } from '#client/data/use-commands.ts';
import type { ShownAs } from '#client/data/use-documents.ts';
import { useSharedDraft } from '#client/data/use-draft.ts';
import { useToday } from '#client/data/use-now.ts';
import { useOpened } from '#client/data/use-opened.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { showToast } from '#client/ui/toast.tsx';
import { createMission, editMission } from '#domain/preparation/missions/commands.ts';
import type { Mission } from '#domain/preparation/missions/mission.ts';
import { obstacleOf } from '#domain/preparation/missions/obstacles.ts';
import {
  beginWizard,
  changesOf,
  missionOf,
  type Wizard,
  wizardState,
  wordsOf,
} from '#domain/preparation/missions/wizard.ts';

export interface StepProps {
  state: Wizard;
  change: (changes: Partial<Wizard>) => void;
}

interface WizardControls extends StepProps {
  obstacle: string | undefined;
  save: () => void;
  discard: () => void;
}

/** The wizard of a new mission, or of `doc`. A reload keeps it, and closing resets it, with an Undo. */
export function useWizard(doc: ShownAs<Mission> | undefined): WizardControls {
  const { t, i18n } = useLingui();
  const locale = useLocale();
  const { keys } = useWorkspace();
  const { show, close } = useOpened();
  const { run } = useCommands();
  const today = useToday();
  const draftName = `${doc?.id ?? 'new'}.mission`;
  const [draft, setDraft] = useSharedDraft(draftName, wizardState);
  const state = draft ?? beginWizard(doc?.data ?? null, today);
  const obstacle = obstacleOf(state, today, i18n);
  const unsaved = (wizard: Wizard) => ({ label: t`Mission`, text: wordsOf(wizard) });

  function change(changes: Partial<Wizard>): void {
    const next = { ...state, ...changes };
    setDraft(next, unsaved(next));
  }

  function save(): void {
    const mission = missionOf(state, locale);
    const id = doc?.id ?? newId();
    const isSaved =
      mission &&
      (state.base
        ? run(editMission, { missionId: id, ...changesOf(state.base, mission) })
        : run(createMission, { id, ...mission }));
    if (!isSaved) return;
    setDraft(undefined);
    show(id);
  }

  function discard(): void {
    setDraft(undefined);
    close();
    if (!draft || !wordsOf(draft)) return;
    const undo = (): void => {
      writeDraft(keys, draftName, { state: draft, unsaved: unsaved(draft) });
      if (doc) show(doc.id, 'edit');
      else show('new');
    };
    showToast(t`Closed without saving`, { action: { label: t`Undo`, run: undo } });
  }

  return { state, change, obstacle: obstacle && t(obstacle), save, discard };
}

import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { changeActiveTools, useActiveTool } from '#client/data/active-tools.ts';
import { useSavedWords } from '#client/data/saved-words.ts';
import { useDraft } from '#client/data/use-draft.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Stack } from '#client/ui/layout.tsx';
import { useAffirm } from '#client/widgets/affirmation/use-affirm.ts';
import {
  type FlashChoices,
  flashChoices,
  flashingOf,
  noChoices,
  togglePhrase,
} from '#domain/affirmation/flash-choices.ts';
import { currentPhrases, type Phrase } from '#domain/affirmation/phrase.ts';
import { GeneralPhrases } from '../phrases/general-phrases.tsx';
import { SavedPhrases } from '../phrases/saved-phrases.tsx';
import { FlashSettings } from './flash-settings.tsx';
import styles from './subliminal.module.css';

/** Starting moves the choices from the draft to the active tool, so stopping clears them. */
export function ElectronicTab(): ReactElement {
  const { t } = useLingui();
  const workspace = useWorkspace();
  const { startFlashing } = useAffirm();
  const active = useActiveTool('flashing');
  const saved = useSavedWords();
  const [draft = noChoices, setDraft] = useDraft('flash-choices', flashChoices);
  const choices = active ?? { ...draft, phrases: currentPhrases(draft.phrases, saved) };
  const whole = flashingOf(choices);

  function change(next: FlashChoices): void {
    // Taking away the last phrase stops it.
    if (active) changeActiveTools(workspace, { flashing: flashingOf(next) });
    else setDraft(next);
  }
  function playOrStop(): void {
    if (active) changeActiveTools(workspace, { flashing: undefined });
    else if (whole) startFlashing(whole, () => setDraft(undefined));
  }
  const pick = (phrase: Phrase): void => change(togglePhrase(choices, phrase));
  const chosen = choices.phrases.map(({ text }) => text);
  const picking = { chosen, onPick: pick };

  return (
    <div className={styles.electronic}>
      <Stack>
        <SavedPhrases
          tool="subliminal"
          onAdded={(phrase) => chosen.includes(phrase.text) || pick(phrase)}
          {...picking}
        />
        <GeneralPhrases tool="subliminal" title={t`General phrases`} {...picking} />
      </Stack>
      <FlashSettings
        choices={choices}
        state={active ? 'playing' : whole ? 'ready' : 'incomplete'}
        onChange={change}
        onPlayOrStop={playOrStop}
      />
    </div>
  );
}

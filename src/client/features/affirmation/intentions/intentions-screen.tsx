import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useRef } from 'react';
import { flushSync } from 'react-dom';
import { useActiveTool } from '#client/data/active-tools.ts';
import { useSavedWords } from '#client/data/saved-words.ts';
import { useDraft } from '#client/data/use-draft.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Columns } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { useAffirm } from '#client/widgets/affirmation/use-affirm.ts';
import { SharedNews } from '#client/widgets/sharing/shared-news.tsx';
import { intentions } from '#domain/affirmation/intentions/kind.ts';
import { currentPhrase, type Phrase, phrase } from '#domain/affirmation/phrase.ts';
import { GeneralPhrases } from '../phrases/general-phrases.tsx';
import { SavedPhrases } from '../phrases/saved-phrases.tsx';
import { IntentionStage } from './intention-stage.tsx';

export function IntentionsScreen(): ReactElement {
  const { t } = useLingui();
  const { replica } = useWorkspace();
  const { sendIntention } = useAffirm();
  const run = useActiveTool('intention');
  const saved = useSavedWords();
  const [chosen, setPending] = useDraft('pending-intention', phrase);
  const pending = chosen && currentPhrase(chosen, saved);
  const stage = useRef<HTMLElement>(null);
  const showStage = (): void => stage.current?.scrollIntoView({ block: 'nearest' });

  function send(intention: Phrase): void {
    sendIntention(intention, () => {
      setPending(undefined);
      showStage();
    });
  }
  function pick(intention: Phrase): void {
    if (run?.text === intention.text) return showStage();
    if (run) {
      const action = { label: t`Send this one`, run: () => send(intention) };
      return showToast(t`Another intention is being sent`, { action });
    }
    flushSync(() => setPending(intention));
    stage.current?.querySelector('button')?.focus({ preventScroll: true });
    showStage();
  }
  function sendAccepted(id: string): void {
    const doc = replica.state.get().documents.get(id);
    if (doc && intentions.holds(doc)) send({ id, text: doc.data.name });
  }

  const picking = { chosen: [run?.text ?? pending?.text ?? ''], onPick: pick };
  return (
    <Page programme="affirmation" title={t`Sending an intention`}>
      <SharedNews kind={intentions} onAccepted={sendAccepted} />
      <IntentionStage ref={stage} pending={pending} onSend={send} />
      <Columns>
        <SavedPhrases tool="intention" onAdded={run ? undefined : setPending} {...picking} />
        <GeneralPhrases tool="intention" title={t`General intentions`} {...picking} />
      </Columns>
    </Page>
  );
}

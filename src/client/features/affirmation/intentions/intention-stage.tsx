import { useLingui } from '@lingui/react/macro';
import { Send, Square } from 'lucide-react';
import { type ReactElement, type Ref, useState } from 'react';
import { changeActiveTools, useActiveTool } from '#client/data/active-tools.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Button } from '#client/ui/button.tsx';
import { Checkbox } from '#client/ui/checkbox.tsx';
import { TimeSpan } from '#client/ui/time-span.tsx';
import { prompt } from '#client/widgets/affirmation/prompt.ts';
import type { Phrase } from '#domain/affirmation/phrase.ts';
import { Elapsed, type Ended, StoppedDialog } from '../elapsed.tsx';
import styles from '../stage.module.css';

interface StageProps {
  ref: Ref<HTMLElement>;
  /** The intention that is chosen and not yet sent. */
  pending: Phrase | undefined;
  onSend: (intention: Phrase) => void;
}

/** The large display: the intention, its counter, and Send or Stop. */
export function IntentionStage({ ref, pending, onSend }: StageProps): ReactElement {
  const { t } = useLingui();
  const workspace = useWorkspace();
  const active = useActiveTool('intention');
  const mayFlash = useActiveTool('mayFlash') ?? false;
  const [ended, setEnded] = useState<Ended & { text: string }>();
  const text = active?.text ?? ended?.text ?? pending?.text;

  function sendOrStop(): void {
    if (active) {
      setEnded({ ...active, stoppedAt: Date.now() });
      changeActiveTools(workspace, { intention: undefined });
    } else if (pending) onSend(pending);
  }
  function setBlinking(wanted: boolean): void {
    if (wanted) prompt.set({ about: 'blinking' });
    else changeActiveTools(workspace, { mayFlash: false });
  }

  return (
    <>
      <section ref={ref} aria-label={t`Your intention`} className={styles.stage}>
        <p
          dir="auto"
          className={styles.words}
          data-empty={!text}
          data-blinking={Boolean(active) && mayFlash}
        >
          {text ?? t`Choose an intention below, or write your own.`}
        </p>
        {active ? (
          <Elapsed since={active.startedAt} />
        ) : (
          <TimeSpan label={t`Time elapsed`} from={0} to={0} />
        )}
        <Button
          variant="primary"
          icon={active ? Square : Send}
          disabled={!text}
          onClick={sendOrStop}
        >
          {active ? t`Stop` : t`Send`}
        </Button>
        {active && <Checkbox label={t`Blinking text`} checked={mayFlash} onChange={setBlinking} />}
      </section>
      {ended && (
        <StoppedDialog
          title={t`Intention stopped`}
          active={ended}
          onClose={() => setEnded(undefined)}
        >
          <bdi>{ended.text}</bdi>
        </StoppedDialog>
      )}
    </>
  );
}

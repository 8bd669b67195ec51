import { useLingui } from '@lingui/react/macro';
import { Send, Square } from 'lucide-react';
import { type ReactElement, type Ref, useState } from 'react';
import { changeRuns, useRun } from '#client/data/runs.ts';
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
  const run = useRun('intention');
  const mayFlash = useRun('mayFlash') ?? false;
  const [ended, setEnded] = useState<Ended & { text: string }>();
  const text = run?.text ?? ended?.text ?? pending?.text;

  function sendOrStop(): void {
    if (run) {
      setEnded({ ...run, stoppedAt: Date.now() });
      changeRuns(workspace, { intention: undefined });
    } else if (pending) onSend(pending);
  }
  function setBlinking(wanted: boolean): void {
    if (wanted) prompt.set({ about: 'blinking' });
    else changeRuns(workspace, { mayFlash: false });
  }

  return (
    <>
      <section ref={ref} aria-label={t`Your intention`} className={styles.stage}>
        <p
          dir="auto"
          className={styles.words}
          data-empty={!text}
          data-blinking={Boolean(run) && mayFlash}
        >
          {text ?? t`Choose an intention below, or write your own.`}
        </p>
        {run ? (
          <Elapsed since={run.startedAt} />
        ) : (
          <TimeSpan label={t`Time elapsed`} from={0} to={0} />
        )}
        <Button variant="primary" icon={run ? Square : Send} disabled={!text} onClick={sendOrStop}>
          {run ? t`Stop` : t`Send`}
        </Button>
        {run && <Checkbox label={t`Blinking text`} checked={mayFlash} onChange={setBlinking} />}
      </section>
      {ended && (
        <StoppedDialog title={t`Intention stopped`} run={ended} onClose={() => setEnded(undefined)}>
          <bdi>{ended.text}</bdi>
        </StoppedDialog>
      )}
    </>
  );
}

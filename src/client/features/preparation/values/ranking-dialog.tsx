import { Trans, useLingui } from '@lingui/react/macro';
import { Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import * as v from 'valibot';
import { useCommands } from '#client/data/use-commands.ts';
import type { ShownAs } from '#client/data/use-documents.ts';
import { useDraft } from '#client/data/use-draft.ts';
import { useOpened } from '#client/data/use-opened.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Hint, Row, Stack } from '#client/ui/layout.tsx';
import { ProgressBar } from '#client/ui/progress.tsx';
import { editMatrix } from '#domain/preparation/values/commands.ts';
import { type Matrix, tenValues, VALUES } from '#domain/preparation/values/matrix.ts';
import { rank, sameMembers } from '#domain/preparation/values/ranking.ts';
import styles from './values.module.css';

const progress = v.object({ values: tenValues, answers: v.array(v.boolean()) });

export function RankingDialog({ doc }: { doc: ShownAs<Matrix> }): ReactElement {
  const { t } = useLingui();
  const { show, close } = useOpened();
  const { run } = useCommands(doc.id);
  const [draft, setDraft] = useDraft(`${doc.id}.ranking`, progress);
  // Answers about values that have been replaced since say nothing.
  const { values, answers } =
    draft && sameMembers(draft.values, doc.data.values)
      ? draft
      : { values: doc.data.values, answers: [] };
  const { order, question } = rank(values, answers);
  const number = answers.length + 1;

  function answer(newcomerFirst: boolean): void {
    const next = [...answers, newcomerFirst];
    const result = rank(values, next);
    if (result.question) return setDraft({ values, answers: next });
    const was = { values };
    if (!run(editMatrix, { valueId: doc.id, values: result.order, ranked: true, was })) return;
    setDraft(undefined);
    show(doc.id);
  }

  return (
    <Dialog title={t`Which matters more to you?`} onClose={close}>
      <Stack tight>
        <ProgressBar label={t`Values placed`} fraction={order.length / VALUES} />
        <Hint>
          <Trans>Question {number}, of 25 at most</Trans>
        </Hint>
      </Stack>
      <div role="group" aria-label={t`The two values`} aria-live="polite" className={styles.pair}>
        <button type="button" data-autofocus onClick={() => answer(true)}>
          <bdi>{question?.newcomer}</bdi>
        </button>
        <span>
          <Trans context="between two values">or</Trans>
        </span>
        <button type="button" onClick={() => answer(false)}>
          <bdi>{question?.rival}</bdi>
        </button>
      </div>
      <Row end>
        <Button
          variant="quiet"
          icon={Undo2}
          disabled={answers.length === 0}
          onClick={() => setDraft({ values, answers: answers.slice(0, -1) })}
        >
          <Trans>Undo</Trans>
        </Button>
      </Row>
    </Dialog>
  );
}

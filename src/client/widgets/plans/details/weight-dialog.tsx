import { Trans, useLingui } from '@lingui/react/macro';
import { type ReactElement, useRef, useState } from 'react';
import * as v from 'valibot';
import { useCommands } from '#client/data/use-commands.ts';
import { Digits } from '#client/i18n/digits.tsx';
import { Button } from '#client/ui/button.tsx';
import { Choice } from '#client/ui/choice.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Hint, Row, Stack } from '#client/ui/layout.tsx';
import { FieldError } from '#client/ui/text-field.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { useRemovalNotice } from '#client/widgets/documents/use-removal-notice.ts';
import { editAction } from '#domain/plans/commands.ts';
import type { Action } from '#domain/plans/plan.ts';
import {
  factorsOf,
  MOST_MONTHS,
  type WeightFactors,
  weightFactors,
  weightOf,
} from '#domain/plans/weight.ts';
import styles from './weight-dialog.module.css';

const months = Array.from({ length: MOST_MONTHS }, (_, index) => index + 1);

type Options = { value: number; label: string }[];

function useLevels(everyday: boolean): { importance: Options; timing: Options } {
  const { t } = useLingui();
  const importance = everyday
    ? [t`First level`, t`Second level`, t`Third level`]
    : [t`Very important`, t`Important`, t`Normal`];
  const timing = everyday
    ? [t`1-2 h`, t`4-6 h`, t`8 h`, t`9-12 h`]
    : [t`1-3 days`, t`4-7 days`, t`8-14 days`, t`15-30 days`];
  return {
    importance: importance.map((label, index) => ({ label, value: importance.length - index })),
    timing: timing.map((label, index) => ({ label, value: index + 1 })),
  };
}

export function WeightDialog({
  action,
  onClose,
}: {
  action: Action;
  onClose: () => void;
}): ReactElement {
  const { t } = useLingui();
  const { run } = useCommands(useDocumentScope().documentId);
  useRemovalNotice(action.id);
  const [was] = useState({ weight: action.weight });
  const [chosen, setChosen] = useState<Partial<WeightFactors>>(factorsOf(action) ?? {});
  const [tried, setTried] = useState(false);
  const isTapping = useRef(false);
  const { everyday = false } = chosen;
  const levels = useLevels(everyday);
  const parsed = v.safeParse(weightFactors, chosen);
  const factors = parsed.success ? parsed.output : null;
  const weight = factors ? weightOf(factors) : action.weight;

  function write(next: WeightFactors | null): void {
    const fields = { weight: next && weightOf(next), weightFactors: next };
    if (!run(editAction, { actionId: action.id, ...fields, was })) return;
    onClose();
    const back = { weight: action.weight, weightFactors: action.weightFactors ?? null };
    const undo = (): boolean =>
      run(editAction, { actionId: action.id, ...back, was: { weight: fields.weight } });
    showToast(next ? t`Weight added` : t`Weight removed`, {
      action: { label: t`Undo`, run: undo },
    });
  }

  /** The tap that completes a first weight saves it. An arrow key may only be passing through. */
  function choose(change: Partial<WeightFactors>): void {
    const next = v.safeParse(weightFactors, { ...chosen, ...change });
    if (next.success && !factors && isTapping.current) write(next.output);
    else setChosen({ ...chosen, ...change });
  }

  return (
    <Dialog title={t`Weight`} onClose={onClose}>
      <Hint>
        <bdi>{action.name}</bdi>
      </Hint>
      <Stack
        onPointerDown={() => (isTapping.current = true)}
        onKeyDown={() => (isTapping.current = false)}
      >
        <Choice
          label={t`Kind of task`}
          value={everyday ? 'everyday' : 'other'}
          options={[
            { value: 'everyday', label: t`Everyday task` },
            { value: 'other', label: t`Other task` },
          ]}
          onChange={(kind) => choose({ everyday: kind === 'everyday' })}
        />
        <Choice
          label={t`Importance`}
          value={chosen.importance}
          options={levels.importance}
          onChange={(importance) => choose({ importance })}
        />
        <div className={styles.timing}>
          <Choice
            label={everyday ? t`Timing, in hours a day` : t`Timing`}
            value={chosen.timing}
            options={levels.timing}
            onChange={(timing) => choose({ timing })}
          />
        </div>
        <div className={styles.months}>
          <Choice
            label={t`Repetition, in months`}
            value={chosen.repetition}
            options={months.map((value) => ({ value, label: <Digits>{value}</Digits> }))}
            onChange={(repetition) => choose({ repetition })}
          />
        </div>
      </Stack>
      <p role="status">
        <strong>
          {weight === null ? <Trans>No weight yet</Trans> : <Trans>Weight {weight}</Trans>}
        </strong>{' '}
        {factors && (
          <bdi dir="ltr">
            ({factors.importance} × {factors.timing} × {factors.repetition})
          </bdi>
        )}
      </p>
      {tried && !factors && (
        <FieldError>{t`Choose the importance, the timing and the repetition.`}</FieldError>
      )}
      <Row end>
        {action.weight !== null && (
          <Button variant="danger" onClick={() => write(null)}>
            <Trans>Remove the weight</Trans>
          </Button>
        )}
        <Button variant="primary" onClick={() => (factors ? write(factors) : setTried(true))}>
          <Trans>Save</Trans>
        </Button>
      </Row>
    </Dialog>
  );
}

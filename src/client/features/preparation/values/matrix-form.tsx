import { Trans, useLingui } from '@lingui/react/macro';
import { type KeyboardEvent, type ReactElement, useRef, useState } from 'react';
import * as v from 'valibot';
import { newId } from '#client/data/device.ts';
import { errorText } from '#client/data/error-text.ts';
import { useCommands } from '#client/data/use-commands.ts';
import type { ShownAs } from '#client/data/use-documents.ts';
import { useSharedDraft } from '#client/data/use-draft.ts';
import { useOpened } from '#client/data/use-opened.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { checkText } from '#client/widgets/documents/check-text.ts';
import { attempt, AppError } from '#domain/app-error.ts';
import { changedFields } from '#domain/documents/changed-fields.ts';
import { createMatrix, editMatrix } from '#domain/preparation/values/commands.ts';
import { type Matrix, matrixContent, VALUES } from '#domain/preparation/values/matrix.ts';
import { sameMembers } from '#domain/preparation/values/ranking.ts';
import { StepFoot } from '../steps.tsx';
import { ValuePicker } from './value-picker.tsx';

const formState = v.object({
  name: v.string(),
  values: v.array(v.string()),
  typed: v.string(),
  /** The matrix being edited, as it was when typing began. */
  base: v.optional(matrixContent),
});
type FormState = v.InferOutput<typeof formState>;

/** A matrix's name and ten values: a new one, or `doc`. Other values than before need ranking. */
export function MatrixForm({ doc }: { doc?: ShownAs<Matrix> }): ReactElement {
  const { t } = useLingui();
  const { show, close } = useOpened();
  const { submit } = useCommands(doc?.id);
  const [draft, setDraft] = useSharedDraft(`${doc?.id ?? 'new'}.matrix`, formState);
  const [error, setError] = useState<string>();
  const valueInput = useRef<HTMLInputElement>(null);
  const state = draft ?? { name: '', values: [], ...doc?.data, typed: '', base: doc?.data };
  const { name, values, base } = state;
  const label = t`Matrix name`;
  const isSame = base !== undefined && sameMembers(base.values, values);
  const nameHint = name.trim() ? undefined : t`Enter a name.`;
  const obstacle = values.length < VALUES ? t`Choose 10 values.` : nameHint;

  function change(changes: Partial<FormState>): void {
    const next = { ...state, ...changes };
    const text = [next.name, ...next.values, next.typed].join('\n').trim();
    setError(undefined);
    setDraft(next, { label: t`Values matrix`, text });
  }

  function save(): void {
    if (obstacle) return;
    const id = doc?.id ?? newId();
    const refusal = attempt(() => {
      const named = { name: checkText(matrixContent.entries.name, name, label) };
      if (!base) return submit(createMatrix, { id, ...named, values });
      const edit = changedFields(base, isSame ? named : { ...named, values });
      submit(editMatrix, { valueId: id, ...edit, ...(!isSame && { ranked: false }) });
    });
    if (refusal instanceof AppError) return setError(errorText(refusal));
    setDraft(undefined);
    show(id, isSame ? undefined : 'rank');
  }

  function onNameKey({ key }: KeyboardEvent): void {
    if (key === 'Enter') valueInput.current?.focus();
  }

  function cancel(): void {
    setDraft(undefined);
    close();
  }

  return (
    <Dialog title={doc ? t`Edit the matrix` : t`New matrix`} onClose={close}>
      <TextField
        label={label}
        placeholder={t`Example: My values this year`}
        data-autofocus
        autoComplete="off"
        enterKeyHint="next"
        value={name}
        error={error}
        onChange={({ target }) => change({ name: target.value })}
        onKeyDown={onNameKey}
      />
      <ValuePicker
        ref={valueInput}
        values={values}
        typed={state.typed}
        onChange={change}
        onFull={save}
      />
      <StepFoot obstacle={obstacle}>
        <Button variant="quiet" onClick={cancel}>
          <Trans>Cancel</Trans>
        </Button>
        <Button variant="primary" disabled={obstacle !== undefined} onClick={save}>
          {isSame ? t`Save` : t`Next`}
        </Button>
      </StepFoot>
    </Dialog>
  );
}

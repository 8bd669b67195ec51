import { Trans, useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { newId } from '#client/data/device.ts';
import { errorText } from '#client/data/error-text.ts';
import { useSharedDraft } from '#client/data/use-draft.ts';
import { useOpened } from '#client/data/use-opened.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Form } from '#client/ui/form.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { checkText } from '#client/widgets/documents/check-text.ts';
import { attempt, AppError } from '#domain/app-error.ts';
import { requiredText } from '#domain/fields.ts';

interface NameDialogProps {
  draftName: string;
  title: string;
  label: string;
  example: string;
  onCreate: (document: { id: string; name: string }) => void;
}

const draftText = v.string();

/** Makes a document that starts as a name, and opens it. */
export function NameDialog({
  draftName,
  title,
  label,
  example,
  onCreate,
}: NameDialogProps): ReactElement {
  const { t } = useLingui();
  const { show, close } = useOpened();
  const [text = '', setText] = useSharedDraft(draftName, draftText);
  const [error, setError] = useState<string>();
  function create(): void {
    const id = newId();
    const refusal = attempt(() => onCreate({ id, name: checkText(requiredText(), text, label) }));
    if (refusal instanceof AppError) return setError(errorText(refusal));
    setText(undefined);
    show(id);
  }
  return (
    <Dialog title={title} onClose={close}>
      <Form onSubmit={create}>
        <TextField
          label={label}
          placeholder={example}
          data-autofocus
          autoComplete="off"
          value={text}
          error={error}
          onChange={({ target: { value } }) => {
            setError(value.trim() ? undefined : t`Name must exist`);
            setText(value || undefined, { label, text: value });
          }}
        />
        <Button type="submit" variant="primary" disabled={!text.trim()}>
          <Trans>Create</Trans>
        </Button>
      </Form>
    </Dialog>
  );
}

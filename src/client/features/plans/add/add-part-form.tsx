import { Plus } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '#client/ui/button.tsx';
import { Stack } from '#client/ui/layout.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { checkText } from '#client/widgets/documents/check-text.ts';
import { requiredText } from '#domain/fields.ts';
import type { DraftForm } from './use-draft-form.ts';

interface AddPartFormProps {
  form: DraftForm;
  nameLabel: string;
  action: string;
  /** The choice of where the part goes. */
  parent?: ReactNode;
  /** The fields after the name. */
  children?: ReactNode;
  onAdd: (name: string) => void;
}

const anyName = requiredText();

/** One tab of the add dialog. */
export function AddPartForm({
  form,
  nameLabel,
  action,
  parent,
  children,
  onAdd,
}: AddPartFormProps): ReactElement {
  const add = (): void => onAdd(form.check('name', (text) => checkText(anyName, text, nameLabel)));
  return (
    // The browser's own check of a date's minimum would speak in the browser's language.
    <form noValidate onSubmit={(event) => form.submit(event, add)}>
      <Stack>
        {parent}
        <TextField label={nameLabel} autoComplete="off" data-autofocus {...form.bind('name')} />
        {children}
        <Button type="submit" variant="primary" icon={Plus}>
          {action}
        </Button>
      </Stack>
    </form>
  );
}

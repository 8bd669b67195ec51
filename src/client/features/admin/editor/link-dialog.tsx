import { Trans, useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { createPortal } from 'react-dom';
import { appRoot } from '#client/ui/app-root.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Form } from '#client/ui/form.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { isWebAddress } from '#domain/site/settings.ts';

interface LinkDialogProps {
  onLink: (address: string) => void;
  onClose: () => void;
}

export function LinkDialog({ onLink, onClose }: LinkDialogProps): ReactElement {
  const { t } = useLingui();
  const [typed, setTyped] = useState('');
  const [tried, setTried] = useState(false);
  const address = typed.trim();
  const isSound = isWebAddress(address) || /^(mailto:|tel:|\/)\S+$/.test(address);
  // Chromium keeps a form's submit event from rising past another form, so React would never hear it.
  return createPortal(
    <Dialog title={t`Make a link`} onClose={onClose}>
      <Form onSubmit={() => (isSound ? onLink(address) : setTried(true))}>
        <TextField
          label={t`Web address`}
          type="url"
          dir="ltr"
          data-autofocus
          value={typed}
          error={tried && !isSound ? t`Write a whole address, starting with https://` : undefined}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" variant="primary">
          <Trans>Add</Trans>
        </Button>
      </Form>
    </Dialog>,
    appRoot(),
  );
}

import { Trans, useLingui } from '@lingui/react/macro';
import { Copy, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useUnsavedTexts } from '#client/data/use-draft.ts';
import { copyText } from '#client/ui/copy-text.ts';
import { ConfirmDialog } from '#client/ui/dialog.tsx';
import { Card, Hint, Rows } from '#client/ui/layout.tsx';
import { Menu } from '#client/ui/menu.tsx';
import { FieldValue } from '#client/widgets/documents/field-value.tsx';

export function UnsavedTexts(): ReactElement | null {
  const { t } = useLingui();
  const [texts, discard] = useUnsavedTexts();
  const [discarding, setDiscarding] = useState<string>();
  if (texts.length === 0) return null;

  return (
    <Card aria-label={t`Unfinished text`}>
      <h2>
        <Trans>Unfinished text</Trans>
      </h2>
      <Hint>
        <Trans>You typed this and it was not saved. It is only on this device.</Trans>
      </Hint>
      <Rows>
        {texts.map(({ name: draft, label: name, text }) => (
          <li key={draft}>
            <div>
              <Hint>{name}</Hint>
              <p>
                <FieldValue value={text} />
              </p>
            </div>
            <Menu
              label={t`Options for ${name}`}
              items={[
                { label: t`Copy`, icon: Copy, run: () => void copyText(text) },
                { label: t`Discard`, icon: Trash2, danger: true, run: () => setDiscarding(draft) },
              ]}
            />
          </li>
        ))}
      </Rows>
      {discarding && (
        <ConfirmDialog
          title={t`Discard this work?`}
          action={t`Discard`}
          onConfirm={() => discard(discarding)}
          onClose={() => setDiscarding(undefined)}
        >
          <Trans>It exists only on this device, and cannot be brought back.</Trans>
        </ConfirmDialog>
      )}
    </Card>
  );
}

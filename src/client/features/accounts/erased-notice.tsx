import { Trans, useLingui } from '@lingui/react/macro';
import { FileDown } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { discardErased, erased } from '#client/data/session.ts';
import { saveUnsentText } from '#client/data/unsent-of-deleted.ts';
import { useStore } from '#client/state/use-store.ts';
import { Button } from '#client/ui/button.tsx';
import { ConfirmDialog } from '#client/ui/dialog.tsx';
import { Row, Stack } from '#client/ui/layout.tsx';
import { Notice } from '#client/ui/notice.tsx';

/** Says that a deleted account was erased from this device, and offers what it had not sent. */
export function ErasedNotice(): ReactElement | null {
  const { t } = useLingui();
  const unsent = useStore(erased)?.unsent;
  const [asking, setAsking] = useState(false);
  if (!unsent) return null;
  return (
    <Notice tone={unsent.length ? 'warning' : undefined}>
      <Stack tight>
        <p>
          <Trans>
            The account that was on this device was deleted, and its data has been erased.
          </Trans>
        </p>
        {unsent.length > 0 && (
          <>
            <p>
              <Trans>Only the work that it never sent is left. Save it or discard it.</Trans>
            </p>
            <Row>
              <Button icon={FileDown} onClick={() => unsent.forEach(saveUnsentText)}>
                <Trans>Save to a file</Trans>
              </Button>
              <Button onClick={() => setAsking(true)}>
                <Trans>Discard</Trans>
              </Button>
            </Row>
          </>
        )}
      </Stack>
      {asking && (
        <ConfirmDialog
          title={t`Discard the unsent work?`}
          action={t`Discard`}
          onConfirm={() => void discardErased()}
          onClose={() => setAsking(false)}
        >
          <Trans>Unless you have saved it to a file, this is its only copy.</Trans>
        </ConfirmDialog>
      )}
    </Notice>
  );
}

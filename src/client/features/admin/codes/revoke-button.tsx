import { Trans, useLingui } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { errorText } from '#client/data/error-text.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Button } from '#client/ui/button.tsx';
import { ConfirmDialog } from '#client/ui/dialog.tsx';
import { showToast } from '#client/ui/toast.tsx';

interface RevokeButtonProps {
  /** Of a code, or of a batch. */
  path: string;
  label: string;
  question: string;
}

export function RevokeButton({ path, label, question }: RevokeButtonProps): ReactElement {
  const { t } = useLingui();
  const { api, queries } = useWorkspace();
  const [asking, setAsking] = useState(false);
  const revoke = useMutation({
    mutationFn: () => api.json(path, v.object({}), { method: 'DELETE' }),
    onSuccess: () =>
      Promise.all(
        ['codes', 'code-batches'].map((name) => queries.invalidateQueries({ queryKey: [name] })),
      ),
    onError: (error) => showToast(errorText(error), { tone: 'error' }),
  });
  return (
    <>
      <Button variant="quiet" disabled={revoke.isPending} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <ConfirmDialog
          title={question}
          action={t`Revoke`}
          onConfirm={revoke.mutate}
          onClose={() => setAsking(false)}
        >
          <Trans>
            This cannot be undone. Days already given stay, and so does the price of an order
            already made.
          </Trans>
        </ConfirmDialog>
      )}
    </>
  );
}

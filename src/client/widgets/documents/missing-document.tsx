import { Trans, useLingui } from '@lingui/react/macro';
import { SearchX, Trash2, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { useFirstSyncPending } from '#client/data/use-documents.ts';
import { useIsOffline } from '#client/data/use-sync.ts';
import { Button } from '#client/ui/button.tsx';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { Spinner } from '#client/ui/progress.tsx';
import { restoreDocument } from '#domain/documents/commands.ts';
import type { Doc } from '#domain/documents/envelope.ts';

/** Stands in for a document that is in the trash, or not on this device. */
export function MissingDocument({ doc }: { doc: Doc | undefined }): ReactElement {
  const { t } = useLingui();
  const { run } = useCommands();
  const pending = useFirstSyncPending();
  const offline = useIsOffline();
  if (doc) {
    const restore = (
      <Button
        variant="primary"
        icon={Undo2}
        onClick={() => run(restoreDocument, { documentId: doc.id })}
      >
        <Trans>Restore</Trans>
      </Button>
    );
    return (
      <EmptyState icon={Trash2} title={t`This is in the trash`} action={restore}>
        <Trans>Deleted things can be restored for 30 days.</Trans>
      </EmptyState>
    );
  }
  if (pending) return <Spinner />;
  return (
    <EmptyState icon={SearchX} title={t`This is not here`}>
      {offline ? (
        <Trans>If you made it on another device, it will appear after the next sync.</Trans>
      ) : (
        <Trans>
          It may have been deleted, or belong to someone who is not sharing it with you.
        </Trans>
      )}
    </EmptyState>
  );
}

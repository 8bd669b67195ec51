import { Trans, useLingui } from '@lingui/react/macro';
import { Copy, Eye, FileDown, RotateCw } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { errorText } from '#client/data/error-text.ts';
import { saveUnsentFile } from '#client/data/unsent-file.ts';
import { useAllDocuments } from '#client/data/use-documents.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import type { Resolution } from '#client/offline/issues.ts';
import type { UploadRow } from '#client/offline/user-db.ts';
import { permissionIn, type Shown } from '#client/offline/views.ts';
import { Button } from '#client/ui/button.tsx';
import { ConfirmDialog, Dialog } from '#client/ui/dialog.tsx';
import { Card, Hint, Row, Stack } from '#client/ui/layout.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { useDocumentNames } from '#client/widgets/documents/use-document-names.ts';
import { comments } from '#domain/clients/comments/kind.ts';
import { kindNamed } from '#domain/documents/registry.ts';
import { canKeepCopy, isAboutShared, type Issue } from '#domain/sync/issue.ts';
import { ChangeList } from './change-list.tsx';
import { CopyOutline } from './copy-outline.tsx';
import { RefusedPicture } from './upload-list.tsx';

function useResolution(): (issue: Issue, way: Resolution) => Promise<void> {
  const { t } = useLingui();
  const workspace = useWorkspace();
  return async ({ documentId }, way) => {
    try {
      if (await workspace.resolveIssue(documentId, way)) return;
      showToast(
        t`There is nothing left on the server to send this to. Keep it as your own copy instead.`,
        { tone: 'warning' },
      );
    } catch (error) {
      showToast(errorText(error), { tone: 'error' });
    }
  };
}

/** Whether the document is now in a state that could take the work. */
function mayRetry(issue: Issue, documents: ReadonlyMap<string, Shown>): boolean {
  const [current, copy] = [documents.get(issue.documentId), issue.copies.at(-1)];
  if (copy && comments.holds(copy) && !isAboutShared(issue)) return documents.has(copy.data.planId);
  if (current) return permissionIn(current) !== 'read';
  return !isRemoved(issue) && !isAboutShared(issue);
}

function isRemoved({ reason }: Issue): boolean {
  return reason === 'removed' || (reason !== 'unknown' && reason.statusCode === 404);
}

function useReasonText(issue: Issue, current: Shown | undefined): string {
  const { t } = useLingui();
  const { reason } = issue;
  const isShared = isAboutShared(issue) || Boolean(current?.access?.shareId);
  const lostAccess = isRemoved(issue) || (typeof reason === 'object' && reason.statusCode === 403);
  if (isShared && !current) return t`Its owner deleted it, or stopped sharing it with you.`;
  if (permissionIn(current) === 'read') {
    return reason === 'unknown'
      ? t`The server has gone back to an earlier version of this, perhaps from a backup.`
      : t`Its owner now lets you view it, but not edit it.`;
  }
  if (isShared && lostAccess) return t`You can edit it again. Retry sends your changes.`;
  if (reason === 'unknown')
    return t`The server does not know this version, perhaps because it was restored from a backup. Retry merges your copy with the server’s.`;
  if (reason === 'removed' || (lostAccess && !current))
    return t`It was deleted for good, or is no longer shared with you.`;
  if (reason.statusCode !== 410) return [reason.message].flat().join(' ');
  return isShared
    ? t`What you edited was deleted. If someone else did that, Retry works once it is restored.`
    : t`What you edited was deleted on another device. Retry brings it back with your changes.`;
}

function IssueCard({ issue }: { issue: Issue }): ReactElement {
  const { t } = useLingui();
  const { titleOf } = useDocumentNames();
  const take = useResolution();
  const documents = useAllDocuments();
  const current = documents.get(issue.documentId);
  const [dialog, setDialog] = useState<'view' | 'discard'>();
  const close = (): void => setDialog(undefined);
  const copy = issue.copies.at(-1);
  const kind = copy && kindNamed(copy.kind);
  const title = kind ? titleOf(kind, copy) : issue.changes[0]?.names.title || t`Untitled`;
  return (
    <Card aria-label={title}>
      <h3>
        <bdi>{title}</bdi>
      </h3>
      <Notice tone="warning">{useReasonText(issue, current)}</Notice>
      <ChangeList rows={issue.changes} />
      {!copy && (
        <Hint>
          <Trans>
            No copy holds these changes. Note down what you need before you discard them.
          </Trans>
        </Hint>
      )}
      <Row>
        {mayRetry(issue, documents) && (
          <Button variant="primary" icon={RotateCw} onClick={() => void take(issue, 'retry')}>
            <Trans>Retry</Trans>
          </Button>
        )}
        {kind && canKeepCopy(issue) && (
          <Button icon={Copy} onClick={() => void take(issue, 'copy')}>
            <Trans>Keep as my own copy</Trans>
          </Button>
        )}
        {kind && (
          <Button icon={Eye} onClick={() => setDialog('view')}>
            <Trans>View my copy</Trans>
          </Button>
        )}
        <Button variant="quiet" onClick={() => setDialog('discard')}>
          <Trans>Discard</Trans>
        </Button>
      </Row>
      {dialog === 'view' && kind && (
        <Dialog title={t`Your copy`} onClose={close}>
          {issue.copies.map((doc, index) => (
            <CopyOutline key={index} kind={kind} doc={doc} holder={doc.data} />
          ))}
        </Dialog>
      )}
      {dialog === 'discard' && (
        <ConfirmDialog
          title={t`Discard this work?`}
          action={t`Discard`}
          onConfirm={() => void take(issue, 'discard')}
          onClose={close}
        >
          <Trans>It exists only on this device, and cannot be brought back.</Trans>
        </ConfirmDialog>
      )}
    </Card>
  );
}

export function IssueList({
  issues,
  pictures,
}: {
  issues: Issue[];
  pictures: UploadRow[];
}): ReactElement {
  const workspace = useWorkspace();
  const take = useResolution();
  const documents = useAllDocuments();
  const retriable = issues.filter((issue) => mayRetry(issue, documents));
  async function retryAll(): Promise<void> {
    for (const issue of retriable) await take(issue, 'retry');
  }
  return (
    <Stack>
      <Stack tight>
        <h2>
          <Trans>Sync issues</Trans>
        </h2>
        <Hint>
          <Trans>
            The server could not take this work. It stays on this device until you decide.
          </Trans>
        </Hint>
      </Stack>
      {issues.map((issue) => (
        <IssueCard key={issue.documentId} issue={issue} />
      ))}
      {pictures.map((row) => (
        <RefusedPicture key={row.id} row={row} />
      ))}
      <Row>
        {retriable.length > 1 && (
          <Button icon={RotateCw} onClick={() => void retryAll()}>
            <Trans>Retry all</Trans>
          </Button>
        )}
        <Button icon={FileDown} onClick={() => saveUnsentFile(workspace)}>
          <Trans>Save to a file</Trans>
        </Button>
      </Row>
    </Stack>
  );
}

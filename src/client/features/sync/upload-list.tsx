import { Trans, useLingui } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { FileDown, RotateCw } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { lastError } from '#client/data/last-error.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import type { UploadRow } from '#client/offline/user-db.ts';
import { Button } from '#client/ui/button.tsx';
import { ConfirmDialog } from '#client/ui/dialog.tsx';
import { Card, Row, Rows } from '#client/ui/layout.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { saveFile } from '#client/ui/save-file.ts';
import { Failure } from '#client/widgets/site/failure.tsx';
import { Thumbnail } from '#client/widgets/uploads/picture.tsx';
import { uploadUrl } from '#domain/uploads/uploads.ts';

export function WaitingPictures({ rows }: { rows: UploadRow[] }): ReactElement {
  const { t } = useLingui();
  return (
    <Card aria-label={t`Pictures waiting to upload`}>
      <h2>
        <Trans>Pictures waiting to upload</Trans>
      </h2>
      <Rows>
        {rows.map(({ id, name }) => (
          <li key={id}>
            <Row>
              <Thumbnail url={uploadUrl(id)} />
              <bdi>{name}</bdi>
            </Row>
          </li>
        ))}
      </Rows>
    </Card>
  );
}

/** Sync rule 13: a picture that the server refused, which this device keeps and still shows. */
export function RefusedPicture({ row: { id, name, refusal } }: { row: UploadRow }): ReactElement {
  const { t } = useLingui();
  const { uploads, pictures } = useWorkspace();
  const [discarding, setDiscarding] = useState(false);
  const retry = useMutation({ mutationFn: () => uploads.retry(id) });
  const discard = useMutation({ mutationFn: () => uploads.discard(id) });
  const save = useMutation({
    mutationFn: () => pictures.read(uploadUrl(id)),
    onSuccess: (picture) => picture && saveFile(picture, name),
  });
  const busy = retry.isPending || discard.isPending || save.isPending;
  return (
    <Card aria-label={name}>
      <Row>
        <Thumbnail url={uploadUrl(id)} />
        <h3>
          <bdi>{name}</bdi>
        </h3>
      </Row>
      <Notice tone="warning">{[refusal?.message].flat().join(' ')}</Notice>
      <Failure error={lastError(retry, save, discard)} />
      <Row>
        <Button variant="primary" icon={RotateCw} onClick={() => busy || retry.mutate()}>
          <Trans>Retry</Trans>
        </Button>
        <Button icon={FileDown} onClick={() => busy || save.mutate()}>
          <Trans>Save the picture</Trans>
        </Button>
        <Button variant="quiet" onClick={() => setDiscarding(true)}>
          <Trans>Discard</Trans>
        </Button>
      </Row>
      {discarding && (
        <ConfirmDialog
          title={t`Discard this picture?`}
          action={t`Discard`}
          onConfirm={() => busy || discard.mutate()}
          onClose={() => setDiscarding(false)}
        >
          <Trans>It exists only on this device, and cannot be brought back.</Trans>
        </ConfirmDialog>
      )}
    </Card>
  );
}

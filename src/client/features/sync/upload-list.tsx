import { Trans, useLingui } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { FileDown, Mic, RotateCw } from 'lucide-react';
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
import { purposeOf, uploadUrl } from '#domain/uploads/uploads.ts';

function Mark({ row }: { row: UploadRow }): ReactElement {
  return purposeOf(row) === 'voice' ? <Mic /> : <Thumbnail url={uploadUrl(row.id)} />;
}

export function WaitingPictures({ rows }: { rows: UploadRow[] }): ReactElement {
  const { t } = useLingui();
  const hasVoice = rows.some((row) => purposeOf(row) === 'voice');
  const title = hasVoice ? t`Files waiting to upload` : t`Pictures waiting to upload`;
  return (
    <Card aria-label={title}>
      <h2>{title}</h2>
      <Rows>
        {rows.map((row) => (
          <li key={row.id}>
            <Row>
              <Mark row={row} />
              <bdi>{row.name}</bdi>
            </Row>
          </li>
        ))}
      </Rows>
    </Card>
  );
}

/** Sync rule 13: a picture or recording that the server refused, which this device keeps and still shows. */
export function RefusedPicture({ row }: { row: UploadRow }): ReactElement {
  const { id, name, refusal } = row;
  const isVoice = purposeOf(row) === 'voice';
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
        <Mark row={row} />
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
          {isVoice ? t`Save the recording as a file` : t`Save the picture`}
        </Button>
        <Button variant="quiet" onClick={() => setDiscarding(true)}>
          <Trans>Discard</Trans>
        </Button>
      </Row>
      {discarding && (
        <ConfirmDialog
          title={isVoice ? t`Discard this recording?` : t`Discard this picture?`}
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

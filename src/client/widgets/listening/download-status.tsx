import { Trans, useLingui } from '@lingui/react/macro';
import { CircleCheck, Download, RotateCw, Trash2, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { errorText } from '#client/data/error-text.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { type DownloadFailure, isPassing } from '#client/offline/download-queue.ts';
import { Button, IconButton } from '#client/ui/button.tsx';
import { Hint, Row, Stack } from '#client/ui/layout.tsx';
import { Badge } from '#client/ui/notice.tsx';
import { ProgressBar } from '#client/ui/progress.tsx';
import { FieldError } from '#client/ui/text-field.tsx';
import { showToast } from '#client/ui/toast.tsx';
import styles from './download-control.module.css';
import { formatSize } from './format-size.ts';
import { useDownload, type DownloadRequest } from './use-download.ts';
import { useStartDownload } from './use-start-download.tsx';

export function reportFailure(error: unknown): void {
  showToast(errorText(error), { tone: 'error' });
}

function RemoveButton({ request }: { request: DownloadRequest }): ReactElement {
  const { t } = useLingui();
  const { downloads } = useWorkspace();
  async function remove(): Promise<void> {
    await downloads.removeSet(request.source);
    if (request.files.some(({ url }) => downloads.has(url)))
      showToast(t`Files that your other downloads need stay on this device.`);
  }
  return (
    <IconButton
      icon={Trash2}
      label={t`Remove download`}
      onClick={() => void remove().catch(reportFailure)}
    />
  );
}

function CancelButton({ source }: { source: string }): ReactElement {
  const { t } = useLingui();
  const { downloads } = useWorkspace();
  return (
    <IconButton
      icon={X}
      label={t`Cancel the download`}
      onClick={() => void downloads.cancel(source).catch(reportFailure)}
    />
  );
}

/** One download in full: its size first, then its progress or failure, and the way to remove it. */
export function DownloadStatus({ request }: { request: DownloadRequest }): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const { status, asked, wanted, failure, done, total, bytesHere, bytesLeft, fraction } =
    useDownload(request);
  const { start, warning } = useStartDownload(request);
  const left = bytesLeft !== undefined && formatSize(bytesLeft, locale);

  if (status === 'active') {
    return (
      <div className={styles.progress}>
        <Stack tight>
          <Hint>
            {total > 1 ? t`Downloading: ${done} of ${total}` : t`Downloading…`}
            {left && <> · {t`${left} left`}</>}
          </Hint>
          <ProgressBar label={t`Download progress`} fraction={fraction} />
        </Stack>
        <CancelButton source={request.source} />
      </div>
    );
  }
  if (status === 'done') {
    const size = formatSize(bytesHere, locale);
    return (
      <Row>
        <Badge tone="good">
          <CircleCheck /> {wanted ? t`Downloaded · ${size}` : t`On this device`}
        </Badge>
        {!wanted && (
          // Its files are here, but it was cancelled or never asked for, so it follows no change.
          <Button variant="quiet" onClick={start}>
            <Trans>Keep offline</Trans>
          </Button>
        )}
        {asked && <RemoveButton request={request} />}
        {warning}
      </Row>
    );
  }
  const partial = fraction > 0;
  const reasons: Record<DownloadFailure, string> = {
    offline: t`The download needs a connection.`,
    busy: t`The server could not send a file.`,
    full: t`There is not enough space on this device.`,
    refused: t`The server could not send a file.`,
  };
  return (
    <Stack tight>
      <Row>
        <Button icon={failure ? RotateCw : Download} onClick={start}>
          {failure ? t`Try again` : t`Download`}
        </Button>
        {!partial && left && <Hint>{left}</Hint>}
        {asked && isPassing(failure) && <CancelButton source={request.source} />}
        {asked && !isPassing(failure) && <RemoveButton request={request} />}
      </Row>
      {partial && (
        <Hint>
          {[done > 0 && t`${done} of ${total} on this device`, left && t`${left} left`]
            .filter(Boolean)
            .join(' · ')}
        </Hint>
      )}
      {failure && <FieldError>{reasons[failure]}</FieldError>}
      {failure === 'offline' && (
        <Hint>
          <Trans>It goes on by itself when you are back online.</Trans>
        </Hint>
      )}
      {failure === 'busy' && (
        <Hint>
          <Trans>The download will be tried again by itself.</Trans>
        </Hint>
      )}
      {warning}
    </Stack>
  );
}

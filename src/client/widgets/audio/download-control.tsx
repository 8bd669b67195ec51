import { Trans, useLingui } from '@lingui/react/macro';
import { CircleCheck, Download, RotateCw, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Queue } from '#client/audio/player.ts';
import { isIosBrowser } from '#client/data/installation.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { formatMegabytes } from '#client/i18n/format.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import type { DownloadFailure } from '#client/offline/downloads.ts';
import { usePicked, useStore } from '#client/state/use-store.ts';
import { Button, IconButton } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Hint, Row, Stack } from '#client/ui/layout.tsx';
import { Badge } from '#client/ui/notice.tsx';
import { ProgressBar } from '#client/ui/progress.tsx';
import { FieldError } from '#client/ui/text-field.tsx';
import { IosSteps } from '../install/ios-steps.tsx';
import styles from './download-control.module.css';
import { RemoveDownload } from './remove-download.tsx';

function StartButton({ urls, retry }: { urls: string[]; retry: boolean }): ReactElement {
  const { t } = useLingui();
  const { downloads, keys } = useWorkspace();
  const [explaining, setExplaining] = useState(false);
  function start(): void {
    setExplaining(false);
    keys.write('hasDownloaded', true);
    // Asks the browser not to evict the files, or the outbox beside them.
    navigator.storage.persist?.().catch(() => undefined);
    downloads.add(urls);
  }
  const press = (): void =>
    isIosBrowser() && !keys.read('hasDownloaded') ? setExplaining(true) : start();
  return (
    <>
      <Button icon={retry ? RotateCw : Download} onClick={press}>
        {retry ? t`Try again` : t`Download`}
      </Button>
      {explaining && (
        <Dialog title={t`Install Masar before you download`} onClose={() => setExplaining(false)}>
          <p>
            <Trans>
              On an iPhone or iPad, what you download in Safari is not in the installed app.
            </Trans>
          </p>
          <IosSteps />
          <Button onClick={start}>
            <Trans>Download in Safari anyway</Trans>
          </Button>
        </Dialog>
      )}
    </>
  );
}

/** Downloads a queue's tracks, shows how far that is, and removes them again. */
export function DownloadControl({ queue }: { queue: Queue }): ReactElement {
  const urls = queue.entries.map(({ track }) => track.audioUrl);
  const { t } = useLingui();
  const locale = useLocale();
  const { downloads } = useWorkspace();
  const all = useStore(downloads.state);
  const states = [...new Set(urls)].map((url) => all.get(url));
  const total = states.length;
  const finished = states.filter((state) => state?.status === 'done');
  const active = states.filter((state) => state?.status === 'active');
  const failure = states.find((state) => state?.status === 'failed')?.failure;
  const done = finished.length;

  if (active.length) {
    const fraction = active.reduce((sum, state) => sum + state.fraction, done) / total;
    return (
      <div className={styles.progress}>
        <Stack tight>
          <Hint>
            <Trans>
              Downloading: {done} of {total}
            </Trans>
          </Hint>
          <ProgressBar label={t`Download progress`} fraction={fraction} />
        </Stack>
        <IconButton
          icon={X}
          label={t`Cancel the download`}
          onClick={() => downloads.cancel(urls)}
        />
      </div>
    );
  }
  if (done === total) {
    const size = formatMegabytes(
      finished.reduce((sum, state) => sum + state.bytes, 0),
      locale,
    );
    return (
      <Row>
        <Badge tone="good">
          <CircleCheck /> <Trans>Downloaded · {size}</Trans>
        </Badge>
        <RemoveDownload source={queue.source} urls={urls} />
      </Row>
    );
  }
  const reasons: Record<DownloadFailure, string> = {
    offline: t`The download needs a connection.`,
    full: t`There is not enough space on this device.`,
    refused: t`The server could not send a track.`,
  };
  return (
    <Row>
      <StartButton urls={urls} retry={failure !== undefined} />
      {failure && <FieldError>{reasons[failure]}</FieldError>}
    </Row>
  );
}

/** Says of one file that it is on the device. */
export function DownloadedMark({ url }: { url: string }): ReactElement | null {
  const { t } = useLingui();
  const done = usePicked(useWorkspace().downloads.state, (all) => all.get(url)?.status === 'done');
  return done ? (
    <CircleCheck role="img" aria-label={t`On this device`} className={styles.mark} />
  ) : null;
}

import { Plural, useLingui } from '@lingui/react/macro';
import { CircleCheck, CircleDashed } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { useIsOffline } from '#client/data/use-sync.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { formatMoment } from '#client/i18n/format.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Hint, Rows } from '#client/ui/layout.tsx';
import { DownloadStatus } from '#client/widgets/listening/download-status.tsx';
import { useDownload, type DownloadRequest } from '#client/widgets/listening/use-download.ts';
import styles from './flight.module.css';
import type { PictureCount, Readiness } from './use-readiness.ts';

/** A tool that needs more than this waits to be asked: she may be paying by the megabyte. */
const SMALL_BYTES = 10_000_000;

interface CheckProps {
  name: string;
  done: boolean;
  children: ReactNode;
}

function Check({ name, done, children }: CheckProps): ReactElement {
  const { t } = useLingui();
  const Icon = done ? CircleCheck : CircleDashed;
  return (
    <li aria-label={name} className={styles.check} data-done={done}>
      <Icon role="img" aria-label={done ? t`On this device` : t`Missing`} />
      <div>
        <h3>{name}</h3>
        {children}
      </div>
    </li>
  );
}

function DownloadRow({ request }: { request: DownloadRequest }): ReactElement {
  return (
    <div role="group" aria-label={request.name} className={styles.download}>
      <p>
        <bdi>{request.name}</bdi>
      </p>
      <DownloadStatus request={request} />
    </div>
  );
}

/** Fetches itself if it is small: once a visit, so that cancelling or removing it holds. */
function ToolRow({ request }: { request: DownloadRequest }): ReactElement {
  const { downloads } = useWorkspace();
  const { status, wanted, bytesLeft = Infinity } = useDownload(request);
  const isOffline = useIsOffline();
  const isSettled = useRef(false);
  useEffect(() => {
    if (isSettled.current || isOffline || bytesLeft > SMALL_BYTES) return;
    isSettled.current = true;
    if (status !== 'done' || !wanted) void downloads.add(request);
  });
  return <DownloadRow request={request} />;
}

export function Checklist(readiness: Readiness): ReactElement {
  const { app, documents, pictures, covers, requests, hasTools, hasSounds } = readiness;
  const { t } = useLingui();
  const locale = useLocale();
  const when = documents && formatMoment(documents.syncedAt, locale);
  const count = documents?.count ?? 0;
  const share = ({ done, total }: PictureCount): string => t`${done} of ${total} on this device`;
  return (
    <Rows>
      <Check name={t`The app`} done={app}>
        <Hint>
          {app
            ? t`It opens with no network, guides and lists included.`
            : t`It has not been saved whole on this device yet.`}
        </Hint>
      </Check>
      <Check name={t`Your documents`} done={documents !== undefined}>
        {when && (
          <Hint>
            <Plural value={count} one="# document" other="# documents" />
          </Hint>
        )}
        <Hint>{when ? t`Last sync: ${when}` : t`This device has not synced yet.`}</Hint>
      </Check>
      <Check name={t`Their pictures and recordings`} done={pictures.isWhole}>
        <Hint>{pictures.total ? share(pictures) : t`Your documents have no photos.`}</Hint>
      </Check>
      <Check name={t`Covers and captions`} done={app && covers.isWhole}>
        <Hint>{share(covers)}</Hint>
      </Check>
      <Check name={t`Sounds to listen to`} done={hasSounds}>
        {requests.own.map((request) => (
          <DownloadRow key={request.source} request={request} />
        ))}
        {requests.starter && (
          <>
            <Hint>{t`You have downloaded no sounds yet. Take these few, or make a playlist.`}</Hint>
            <DownloadRow request={requests.starter} />
          </>
        )}
      </Check>
      <Check name={t`The tools’ videos and music`} done={hasTools}>
        {requests.tools.map((request) => (
          <ToolRow key={request.source} request={request} />
        ))}
      </Check>
    </Rows>
  );
}

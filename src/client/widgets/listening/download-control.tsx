import { useLingui } from '@lingui/react/macro';
import { CircleAlert, CircleCheck, Download } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Queue } from '#client/audio/player-state.ts';
import { contentsFor, contentsOfTracks, isOnDevice, trackSet } from '#client/data/download-sets.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { usePicked } from '#client/state/use-store.ts';
import { IconButton } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import type { Video } from '#client/widgets/catalogue/video/use-video.ts';
import type { Playable } from '#domain/listening/mixes/playable.ts';
import styles from './download-control.module.css';
import { DownloadStatus } from './download-status.tsx';
import { useDownload, type DownloadRequest } from './use-download.ts';

type Subject = { queue: Queue } | { track: Playable } | { video: Video };

function useWish(subject: Subject): DownloadRequest {
  const locale = useLocale();
  const { replica } = useWorkspace();
  if ('video' in subject) {
    const { url, title, imageUrl, captionsUrl } = subject.video;
    const contents = contentsFor([url], [imageUrl, captionsUrl]);
    return { source: url, kind: 'video', name: title, ...contents };
  }
  if ('track' in subject) return trackSet(subject.track, locale);
  const { source, name, entries } = subject.queue;
  const kind = replica.state.get().documents.has(source) ? 'playlist' : 'tracks';
  return { source, kind, name, ...contentsOfTracks(entries.map(({ track }) => track)) };
}

/** One icon for a row. It opens the full control, so the size still comes first. */
function Compact({ request }: { request: DownloadRequest }): ReactElement {
  const { t } = useLingui();
  const { status, fraction } = useDownload(request);
  const [open, setOpen] = useState(false);
  const { name } = request;
  const looks = {
    missing: { icon: Download, label: t`Download ${name}` },
    active: { icon: Download, label: t`Downloading ${name}` },
    failed: { icon: CircleAlert, label: t`The download of ${name} stopped` },
    done: { icon: CircleCheck, label: t`${name} is downloaded` },
  };
  return (
    <>
      <IconButton
        {...looks[status]}
        aria-haspopup="dialog"
        className={styles.compact}
        data-status={status}
        style={{ '--filled': `${Math.round(100 * fraction)}%` }}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={name} onClose={() => setOpen(false)}>
          <div>
            <DownloadStatus request={request} />
          </div>
        </Dialog>
      )}
    </>
  );
}

/** Downloads a queue, a track or a video. It draws nothing for what another site holds. */
export function DownloadControl(props: Subject & { compact?: boolean }): ReactElement | null {
  const request = useWish(props);
  if (!request.files.length) return null;
  return props.compact ? <Compact request={request} /> : <DownloadStatus request={request} />;
}

/** Says of a track or a mix that it is on the device. */
export function DownloadedMark({ track }: { track: Playable }): ReactElement | null {
  const { t } = useLingui();
  const { downloads } = useWorkspace();
  const done = usePicked(downloads.state, () => isOnDevice(track, downloads));
  return done ? (
    <CircleCheck role="img" aria-label={t`On this device`} className={styles.mark} />
  ) : null;
}

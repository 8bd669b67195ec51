import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { mixQueue, playlistQueue } from '#client/audio/playlist-queue.ts';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useDocument } from '#client/data/use-documents.ts';
import { usePortalAccess } from '#client/data/use-me.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { urlsOf } from '#client/offline/set-files.ts';
import type { DownloadSet } from '#client/offline/user-db.ts';
import { IconButton } from '#client/ui/button.tsx';
import { Card, Hint } from '#client/ui/layout.tsx';
import { queueOf } from '#client/widgets/catalogue/queues.ts';
import { useVideo } from '#client/widgets/catalogue/video/use-video.ts';
import { DownloadStatus } from '#client/widgets/listening/download-status.tsx';
import { findMix, useShelves } from '#client/widgets/listening/mixes/use-mixes.ts';
import { PlayButton } from '#client/widgets/listening/play-button.tsx';
import { TrackArt } from '#client/widgets/listening/track-art.tsx';
import { recordingsOf } from '#domain/catalogue/recordings.ts';
import { isOpening } from '#domain/listening/endless/opening.ts';
import { playlists } from '#domain/listening/playlists/kind.ts';
import styles from './downloads.module.css';
import { useTracksByUrl } from './use-tracks-by-url.ts';

/** One download, which plays from here. */
export function SetCard({ set }: { set: DownloadSet }): ReactElement {
  const { t, i18n } = useLingui();
  const locale = useLocale();
  const catalogue = useCatalogue();
  const { open } = useVideo();
  const subscribed = usePortalAccess();
  const byUrl = useTracksByUrl();
  const { source, kind, extras } = set;
  const playlist = useDocument(playlists, source);
  const mix = findMix(useShelves(), source);
  const urls = urlsOf(set);
  // A story's, a film's or a lesson's copy of a mix is none of those on the shelves.
  const isOfTool = kind === 'tool' || (!mix && urls.some(isOpening));
  const isQueue = !isOfTool && kind !== 'video';
  const tracks = urls.flatMap((url) => byUrl.get(url) ?? []);
  const [url = '', count] = [urls[0], urls.length];

  // The name was stored in the language of the day, and the catalogue has both.
  const names = [...tracks, ...catalogue].flatMap((item) => ('name' in item ? [item.name] : []));
  const both = playlist ? undefined : names.find((one) => Object.values(one).includes(set.name));
  const tool =
    kind === 'tool' && recordingsOf(catalogue, locale).find((one) => one.kind === source);
  const name = tool ? i18n._(tool.label) : ((mix?.name ?? both)?.[locale] ?? set.name);
  const queue = playlist
    ? playlistQueue(playlist, catalogue)
    : mix
      ? mixQueue(mix, name)
      : queueOf(source, name, tracks);
  const captionsUrl = extras.find((extra) => extra.endsWith('.vtt'));
  const imageUrl = extras.find((extra) => extra !== captionsUrl) ?? null;
  const { indicator, href } = tracks[0] ?? {};
  const video = { url, title: name, imageUrl, captionsUrl, indicator, href, loop: !!indicator };

  return (
    <Card aria-label={name}>
      <div className={styles.head}>
        <TrackArt track={tracks[0] ?? { imageUrl }} size={56} />
        <div>
          <h2>
            <bdi>{name}</bdi>
          </h2>
          <Hint>
            {kind === 'video' && <Trans>Video</Trans>}
            {isOfTool && <Trans>Plays in its own tool</Trans>}
            {isQueue && <Plural value={count} one="# track" other="# tracks" />}
          </Hint>
        </div>
        {subscribed && kind === 'video' && (
          <IconButton
            icon={Play}
            label={t`Play ${name}`}
            variant="primary"
            onClick={() => open(video)}
          />
        )}
        {subscribed && isQueue && <PlayButton name={name} queue={queue} />}
      </div>
      <div>
        <DownloadStatus request={set} />
      </div>
    </Card>
  );
}

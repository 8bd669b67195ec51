import { Trans, useLingui } from '@lingui/react/macro';
import { ChevronLeft, ChevronRight, X } from 'lucide-react';
import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { usePlayer } from '#client/audio/use-player.ts';
import { isOnDevice } from '#client/data/download-sets.ts';
import { type ShownAs, useDocument } from '#client/data/use-documents.ts';
import { useStayAwake } from '#client/data/use-stay-awake.ts';
import { useIsOffline } from '#client/data/use-sync.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { usePicked } from '#client/state/use-store.ts';
import { IconButton } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { showModal } from '#client/ui/modal.ts';
import { useMediaQuery } from '#client/ui/use-media-query.ts';
import { MissingDocument } from '#client/widgets/documents/missing-document.tsx';
import { useStopOnLeaving } from '#client/widgets/listening/mixes/use-own-queue.ts';
import { PlayButton } from '#client/widgets/listening/play-button.tsx';
import { Timeline } from '#client/widgets/listening/sliders.tsx';
import type { Playable } from '#domain/listening/mixes/playable.ts';
import type { Film } from '#domain/preparation/films/film.ts';
import { films } from '#domain/preparation/films/kind.ts';
import { slideAt } from '#domain/preparation/films/slides.ts';
import { PosterCanvas } from '../posters/drawing/poster-canvas.tsx';
import { page, upright } from '../posters/drawing/sheets.ts';
import { PhotoCredit } from '../posters/photo-credit.tsx';
import styles from './film-player.module.css';
import { useFilmQueue } from './use-film-queue.ts';
import { useResting } from './use-resting.ts';
import { useSlides } from './use-slides.ts';

interface Closable {
  onClose: () => void;
}

/** The screen stays on while the music plays, and the music ends with the film. */
function useFilmMusic(source: string): { loaded: boolean; playing: boolean } {
  const player = usePlayer();
  const loaded = usePicked(player.state, ({ queue }) => queue?.source === source);
  const playing = usePicked(player.state, (state) => state.playing) && loaded;
  useStayAwake(playing);
  useStopOnLeaving(source);
  return { loaded, playing };
}

function Silence({ music }: { music: Playable | undefined }): ReactElement | null {
  const { downloads } = useWorkspace();
  const offline = useIsOffline();
  const isHere = usePicked(downloads.state, () => music && isOnDevice(music, downloads));
  if (music && (isHere || !offline)) return null;
  return (
    <p role="status">
      {music ? (
        <Trans>Its music is not downloaded. You can still turn the posters yourself.</Trans>
      ) : (
        <Trans>Its music is no longer available. You can still turn the posters yourself.</Trans>
      )}
    </p>
  );
}

function FilmPlayer({ doc, onClose }: Closable & { doc: ShownAs<Film> }): ReactElement {
  const { t } = useLingui();
  const { title } = doc.data;
  const posters = useSlides(doc);
  const player = usePlayer();
  const queue = useFilmQueue(doc);
  const { loaded, playing } = useFilmMusic(queue.source);
  const resting = useResting(playing);
  const [skipped, setSkipped] = useState(0);
  const count = posters.length;
  const at = usePicked(player.time, ({ position }) =>
    slideAt(loaded ? position : 0, count, skipped),
  );
  const isUpright = useMediaQuery('(max-aspect-ratio: 2 / 3)');
  const dialog = useRef<HTMLDialogElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const close = dialog.current ? showModal(dialog.current) : undefined;
    // Full screen is refused after a reload, and absent on an iPhone. The dialog fills the window
    // all the same.
    stage.current?.requestFullscreen?.().catch(() => undefined);
    return close;
  }, []);

  const place = at + 1;
  // The neighbours are drawn ahead, unseen, so that one fades into the next.
  const near = [-1, 0, 1].map((step) => slideAt(0, count, at + step));
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      className={styles.player}
      onClose={({ currentTarget }) => currentTarget.open || onClose()}
    >
      <div ref={stage} className={styles.stage} data-resting={resting}>
        {posters.map(
          (slide, index) =>
            near.includes(index) && (
              <PosterCanvas
                key={slide.id}
                poster={slide}
                sheet={isUpright ? upright : page}
                pixels={isUpright ? 1000 : 2200}
                label={
                  index === at ? [slide.name, slide.goals].join('\n').trim() || title : undefined
                }
                className={styles.slide}
              />
            ),
        )}
        <div className={styles.top}>
          <IconButton icon={X} label={t`Close`} onClick={onClose} />
          <h2>
            <bdi>{title}</bdi>
          </h2>
          {count > 1 && <p>{t`${place} of ${count}`}</p>}
        </div>
        <div className={styles.bottom}>
          <Silence music={queue.entries[0]?.track} />
          <PhotoCredit url={posters[at]?.coverUrl ?? null} />
          {loaded && <Timeline />}
          <div className={styles.buttons}>
            {count > 1 && (
              <IconButton
                icon={ChevronLeft}
                label={t`Previous poster`}
                onClick={() => setSkipped(skipped - 1)}
              />
            )}
            <PlayButton name={title} queue={queue} />
            {count > 1 && (
              <IconButton
                icon={ChevronRight}
                label={t`Next poster`}
                onClick={() => setSkipped(skipped + 1)}
              />
            )}
          </div>
        </div>
      </div>
    </dialog>
  );
}

/** The film that the address names. */
export function OpenFilm({ id, onClose }: Closable & { id: string }): ReactElement {
  const { t } = useLingui();
  const doc = useDocument(films, id);
  if (doc?.deletedAt === null) return <FilmPlayer key={id} doc={doc} onClose={onClose} />;
  return (
    <Dialog title={t`Focus film`} onClose={onClose}>
      <MissingDocument doc={doc} />
    </Dialog>
  );
}

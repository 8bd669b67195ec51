import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { Clapperboard, Pencil, Play, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { usePlayer } from '#client/audio/use-player.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { type ShownAs, useDocuments } from '#client/data/use-documents.ts';
import { formatDigits } from '#client/i18n/format-number.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { permissionIn } from '#client/offline/views.ts';
import { Button } from '#client/ui/button.tsx';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { Hint, Row } from '#client/ui/layout.tsx';
import { Badge } from '#client/ui/notice.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { DocumentMenu } from '#client/widgets/documents/document-menu.tsx';
import { DocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { RenameDialog } from '#client/widgets/documents/rename-dialog.tsx';
import { DownloadControl } from '#client/widgets/listening/download-control.tsx';
import { SharedBy } from '#client/widgets/sharing/shared-by.tsx';
import { deleteFilm, editFilm } from '#domain/preparation/films/commands.ts';
import { type Film, filmFields } from '#domain/preparation/films/film.ts';
import { films } from '#domain/preparation/films/kind.ts';
import { PosterCanvas } from '../posters/drawing/poster-canvas.tsx';
import styles from '../posters/focus.module.css';
import { PhotoCredit } from '../posters/photo-credit.tsx';
import { Shelf } from '../posters/shelf.tsx';
import { FilmDialog } from './film-dialog.tsx';
import { useFilmQueue } from './use-film-queue.ts';
import { useSlides } from './use-slides.ts';

interface Opener {
  onOpen: (id: string) => void;
}

function FilmMenu({ doc }: { doc: ShownAs<Film> }): ReactElement {
  const { t } = useLingui();
  const { submit, remove } = useCommands();
  const [renaming, setRenaming] = useState(false);
  const [editing, setEditing] = useState(false);
  const [filmId, name] = [doc.id, doc.data.title];
  const isOwn = permissionIn(doc) === 'owner';
  return (
    <>
      <DocumentMenu
        doc={doc}
        items={[
          isOwn && { label: t`Edit`, icon: Clapperboard, run: () => setEditing(true) },
          isOwn && { label: t`Rename`, icon: Pencil, run: () => setRenaming(true) },
        ]}
        canDuplicate={false}
        onDelete={() => remove(deleteFilm, { filmId }, t`Deleted “${name}”`)}
      />
      {editing && <FilmDialog doc={doc} onClose={() => setEditing(false)} />}
      {renaming && (
        <RenameDialog
          holderId={filmId}
          field="title"
          label={t`Title`}
          value={name}
          schema={filmFields.title}
          onSave={(title, was) => submit(editFilm, { filmId, title, was })}
          onClose={() => setRenaming(false)}
        />
      )}
    </>
  );
}

function FilmCard({ doc, onOpen }: Opener & { doc: ShownAs<Film> }): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const player = usePlayer();
  const queue = useFilmQueue(doc);
  const { title: name, description, audioName, duration } = doc.data;
  const posters = useSlides(doc);
  const [first, track, count] = [posters[0], queue.entries[0]?.track, posters.length];
  function play(): void {
    // The music starts in this handler, since a phone lets sound start only in a tap.
    if (track) player.play(queue);
    onOpen(doc.id);
  }
  return (
    <li className={styles.card}>
      <button type="button" className={styles.reel} aria-label={t`Play ${name}`} onClick={play}>
        {first && <PosterCanvas poster={first} />}
        <span>
          <Play />
        </span>
      </button>
      <div className={styles.head}>
        <h3>
          <bdi>{name}</bdi>
        </h3>
        {track && <DownloadControl track={track} compact />}
        <FilmMenu doc={doc} />
      </div>
      {description && <p dir="auto">{description}</p>}
      <Hint>
        <bdi>{track?.name[locale] ?? audioName}</bdi>
      </Hint>
      <Row>
        <Hint>
          <Plural value={count} one="# poster" other="# posters" />
          {duration && <> · {formatDigits(duration, locale)}</>}
        </Hint>
        {doc.access?.shareId && <Badge tone="info">{t`Shared`}</Badge>}
      </Row>
      <SharedBy doc={doc} />
      <PhotoCredit url={first?.coverUrl ?? null} />
      <DocumentScope doc={doc}>
        {[doc.data, ...posters].map((holder, at) => (
          <Conflicts key={at} of={holder} />
        ))}
      </DocumentScope>
    </li>
  );
}

export function FilmList({ onOpen }: Opener): ReactElement {
  const { t } = useLingui();
  const [creating, setCreating] = useState(false);
  const action = (
    <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
      <Trans>New film</Trans>
    </Button>
  );
  const empty = (
    <EmptyState icon={Clapperboard} title={t`No films yet`} action={action}>
      <Trans>A film shows your posters one after another, over music that you choose.</Trans>
    </EmptyState>
  );
  const cards = useDocuments(films).map((doc) => (
    <FilmCard key={doc.id} doc={doc} onOpen={onOpen} />
  ));
  return (
    <>
      <Shelf kind={films} title={t`Films`} {...{ action, empty, cards }} />
      {creating && <FilmDialog onClose={() => setCreating(false)} />}
    </>
  );
}

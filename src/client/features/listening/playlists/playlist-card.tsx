import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { ChevronDown, ListPlus, Pencil, Trash2 } from 'lucide-react';
import { type ReactElement, useCallback, useState } from 'react';
import { playlistQueue } from '#client/audio/playlist-queue.ts';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { Button } from '#client/ui/button.tsx';
import { Card, Hint, Row } from '#client/ui/layout.tsx';
import { Menu } from '#client/ui/menu.tsx';
import { Sortable } from '#client/ui/sortable.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { formatLength } from '#client/widgets/catalogue/track-length.ts';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { DocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { RenameDialog } from '#client/widgets/documents/rename-dialog.tsx';
import { CatalogueGate } from '#client/widgets/listening/catalogue-gate.tsx';
import { DownloadControl } from '#client/widgets/listening/download-control.tsx';
import { PlayButton } from '#client/widgets/listening/play-button.tsx';
import type { Doc } from '#domain/documents/envelope.ts';
import {
  deletePlaylist,
  renamePlaylist,
  reorderTracks,
} from '#domain/listening/playlists/commands.ts';
import { type Playlist, playlistName } from '#domain/listening/playlists/playlist.ts';
import styles from './playlist-card.module.css';
import { PlaylistCover } from './playlist-cover.tsx';
import { RepeatButton } from './repeat-button.tsx';
import { TrackPicker } from './track-picker.tsx';
import { TrackRow } from './track-row.tsx';

interface PlaylistCardProps {
  doc: Doc<Playlist>;
  open: boolean;
  onToggle: () => void;
}

export function PlaylistCard({ doc, open, onToggle }: PlaylistCardProps): ReactElement {
  const { t } = useLingui();
  const { id: playlistId, data } = doc;
  const { name, tracks } = data;
  const count = tracks.length;
  const { run, submit, remove } = useCommands(playlistId);
  const queue = playlistQueue(doc, useCatalogue());
  const [renaming, setRenaming] = useState(false);
  const [picking, setPicking] = useState(false);
  const seconds = queue.entries.reduce((sum, { track }) => sum + track.seconds, 0);
  const reorder = useCallback(
    (newOrder: string[]) => run(reorderTracks, { playlistId, newOrder }),
    [run, playlistId],
  );
  const menu = [
    { label: t`Rename`, icon: Pencil, run: () => setRenaming(true) },
    {
      label: t`Delete`,
      icon: Trash2,
      danger: true,
      run: () => remove(deletePlaylist, { playlistId }, t`Deleted “${name}”`),
    },
  ];
  return (
    <DocumentScope doc={doc}>
      <Card aria-label={name} className={styles.card}>
        <div className={styles.head}>
          <h2>
            <button type="button" aria-expanded={open} onClick={onToggle}>
              <PlaylistCover queue={queue} />
              <span className={styles.title}>
                <bdi>{name}</bdi>
                <small>
                  <Plural value={count} one="# track" other="# tracks" />
                  {seconds > 0 && ` · ${formatLength(seconds)}`}
                </small>
              </span>
              <ChevronDown />
            </button>
          </h2>
          <PlayButton name={name} queue={queue} />
          <Menu label={t`Options for ${name}`} items={menu} />
        </div>
        <Conflicts of={data} />
        {open && (
          <CatalogueGate>
            {count === 0 && (
              <Hint>
                <Trans>
                  This playlist is empty. Add tracks here, or from any listening screen.
                </Trans>
              </Hint>
            )}
            <Sortable items={tracks} onReorder={reorder}>
              <ol className={styles.tracks}>
                {tracks.map((entry) => (
                  <TrackRow key={entry.id} entry={entry} queue={queue} />
                ))}
              </ol>
            </Sortable>
            <Row>
              <Button icon={ListPlus} onClick={() => setPicking(true)}>
                <Trans>Add tracks</Trans>
              </Button>
              {queue.entries.length > 0 && <RepeatButton queue={queue} />}
              <DownloadControl queue={queue} />
            </Row>
          </CatalogueGate>
        )}
      </Card>
      {picking && <TrackPicker doc={doc} onClose={() => setPicking(false)} />}
      {renaming && (
        <RenameDialog
          holderId={playlistId}
          field="name"
          label={t`Playlist name`}
          value={name}
          schema={playlistName}
          onSave={(name, was) => {
            submit(renamePlaylist, { playlistId, name, was });
            showToast(t`Saved`, { ms: 2000 });
          }}
          onClose={() => setRenaming(false)}
        />
      )}
    </DocumentScope>
  );
}

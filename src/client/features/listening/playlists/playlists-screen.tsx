import { Trans, useLingui } from '@lingui/react/macro';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { ListMusic } from 'lucide-react';
import type { ReactElement } from 'react';
import { newId } from '#client/data/device.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { useDocuments } from '#client/data/use-documents.ts';
import { Page } from '#client/ui/page.tsx';
import { AddForm } from '#client/widgets/documents/add-form.tsx';
import { NoDocuments } from '#client/widgets/documents/no-documents.tsx';
import { createPlaylist } from '#domain/listening/playlists/commands.ts';
import { playlists } from '#domain/listening/playlists/kind.ts';
import { playlistName } from '#domain/listening/playlists/playlist.ts';
import { PlaylistCard } from './playlist-card.tsx';

export function PlaylistsScreen(): ReactElement {
  const { t } = useLingui();
  const all = useDocuments(playlists);
  const { submit } = useCommands();
  const navigate = useNavigate();
  // The open playlist is in the address, so that a reload and a link both find it.
  const open = useSearch({ strict: false }).open ?? all[0]?.id;
  const show = (id: string): void =>
    void navigate({
      to: '/content/playlists',
      search: { open: id },
      replace: true,
      resetScroll: false,
    });

  function create(name: string): void {
    const id = newId();
    submit(createPlaylist, { id, name });
    show(id);
  }

  return (
    <Page programme="frequency" title={t`Playlists`}>
      <AddForm
        name="new-playlist"
        label={t`New playlist`}
        action={t`Create playlist`}
        schema={playlistName}
        onAdd={create}
      />
      {all.map((doc) => (
        <PlaylistCard
          key={doc.id}
          doc={doc}
          open={doc.id === open}
          onToggle={() => show(doc.id === open ? 'none' : doc.id)}
        />
      ))}
      {all.length === 0 && (
        <NoDocuments icon={ListMusic} title={t`No playlists yet`}>
          <Trans>
            A playlist plays your tracks in order, and downloads them together. Name your first one
            above.
          </Trans>
        </NoDocuments>
      )}
    </Page>
  );
}

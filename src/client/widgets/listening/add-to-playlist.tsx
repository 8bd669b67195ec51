import { Trans, useLingui } from '@lingui/react/macro';
import { Check, ListMusic, ListPlus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { newId } from '#client/data/device.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { useDocuments } from '#client/data/use-documents.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button, IconButton } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Hint, Stack } from '#client/ui/layout.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { AddForm } from '#client/widgets/documents/add-form.tsx';
import { keyOf, referenceTo, type Track } from '#domain/catalogue/tracks.ts';
import { addTrack, createPlaylist } from '#domain/listening/playlists/commands.ts';
import { playlists } from '#domain/listening/playlists/kind.ts';
import { playlistName } from '#domain/listening/playlists/playlist.ts';

function Chooser({ track, onClose }: { track: Track; onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const all = useDocuments(playlists);
  const { run, submit } = useCommands();
  const entry = () => ({ id: newId(), ...referenceTo(track) });
  function added(name: string): void {
    onClose();
    showToast(t`Added to “${name}”`);
  }
  return (
    <Dialog title={t`Add to a playlist`} onClose={onClose}>
      {all.length === 0 ? (
        <Hint>
          <Trans>Name your first playlist, and this track will go in it.</Trans>
        </Hint>
      ) : (
        <Stack tight>
          {all.map(({ id, data }) => (
            <Button
              key={id}
              icon={data.tracks.some((other) => keyOf(other) === track.key) ? Check : ListMusic}
              style={{ justifyContent: 'start' }}
              onClick={() => run(addTrack, { playlistId: id, ...entry() }) && added(data.name)}
            >
              <bdi>{data.name}</bdi>
            </Button>
          ))}
        </Stack>
      )}
      <AddForm
        name="playlist-for-track"
        label={t`New playlist`}
        action={t`Create playlist`}
        schema={playlistName}
        onAdd={(name) => {
          submit(createPlaylist, { id: newId(), name, tracks: [entry()] });
          added(name);
        }}
      />
    </Dialog>
  );
}

export function AddToPlaylist({ track }: { track: Track }): ReactElement {
  const { t } = useLingui();
  const name = track.name[useLocale()];
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton
        icon={ListPlus}
        label={t`Add ${name} to a playlist`}
        onClick={() => setOpen(true)}
      />
      {open && <Chooser track={track} onClose={() => setOpen(false)} />}
    </>
  );
}

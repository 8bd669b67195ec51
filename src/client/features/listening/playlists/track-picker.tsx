import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { Check, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { newId } from '#client/data/device.ts';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { IconButton } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Stack } from '#client/ui/layout.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { useCalibration } from '#client/widgets/affirmation/use-calibration.ts';
import { NoMatches, SearchBox } from '#client/widgets/catalogue/search-box.tsx';
import { TrackArt } from '#client/widgets/listening/track-art.tsx';
import { needsCalibration } from '#domain/affirmation/calibration.ts';
import {
  keyOf,
  referenceTo,
  type Track,
  type TrackKind,
  tracksOf,
} from '#domain/catalogue/tracks.ts';
import type { Doc } from '#domain/documents/envelope.ts';
import { addTrack } from '#domain/listening/playlists/commands.ts';
import type { Playlist } from '#domain/listening/playlists/playlist.ts';
import { matching } from '#domain/search/find.ts';
import styles from './playlist-card.module.css';

const kindNames = {
  wave: msg`Waves`,
  solfeggio: msg`Solfeggio`,
  chakra: msg`Chakras`,
  pureTone: msg`Pure tones`,
  otherSource: msg`Other sources`,
  balance: msg`Balance gate`,
  manifestation: msg`Manifestation gate`,
  storyTrack: msg`Story music`,
  subliminalAudio: msg`Subliminal`,
} satisfies Record<TrackKind, unknown>;

/** Adds any number of tracks, of any kind, without leaving the playlist. */
export function TrackPicker({
  doc,
  onClose,
}: {
  doc: Doc<Playlist>;
  onClose: () => void;
}): ReactElement {
  const { t, i18n } = useLingui();
  const locale = useLocale();
  const { run } = useCommands();
  const { pass } = useCalibration();
  const [query, setQuery] = useState('');
  const found = matching(tracksOf(useCatalogue()), query, ({ name }) => [name]);
  const held = new Set(doc.data.tracks.map(keyOf));

  function add(track: Track): void {
    const { name } = doc.data;
    if (run(addTrack, { playlistId: doc.id, id: newId(), ...referenceTo(track) }))
      showToast(t`Added to “${name}”`, { ms: 2000 });
  }

  function row(track: Track): ReactElement {
    const name = track.name[locale];
    const isHeld = held.has(track.key);
    return (
      <li key={track.key} className={styles.track}>
        <TrackArt track={track} size={44} />
        <p>{name}</p>
        <IconButton
          icon={isHeld ? Check : Plus}
          variant={isHeld ? 'primary' : 'secondary'}
          label={isHeld ? t`Add ${name} again` : t`Add ${name}`}
          onClick={() => (needsCalibration(track) ? pass(() => add(track)) : add(track))}
        />
      </li>
    );
  }

  return (
    <Dialog title={t`Add tracks`} onClose={onClose}>
      <SearchBox label={t`Search all tracks`} query={query} onChange={setQuery} />
      <Stack className={styles.choices}>
        {found.length === 0 && <NoMatches query={query} onChange={setQuery} />}
        {Object.entries(kindNames).map(([kind, heading]) => {
          const tracks = found.filter(({ entityName }) => entityName === kind);
          return tracks.length === 0 ? null : (
            <Stack key={kind} tight>
              <h3>{i18n._(heading)}</h3>
              <ul>{tracks.map(row)}</ul>
            </Stack>
          );
        })}
      </Stack>
    </Dialog>
  );
}

import { msg } from '@lingui/core/macro';
import { findTrack } from '../../catalogue/tracks.ts';
import { defineKind, viewHead } from '../../documents/kind.ts';
import { type Playlist, playlistContent, type PlaylistEntry } from './playlist.ts';

export const playlists = defineKind<Playlist, { tracks: PlaylistEntry }>({
  name: 'playlist',
  label: msg`Playlist`,
  path: '/playlist',
  content: playlistContent,
  parts: { tracks: { label: msg`Track`, param: 'trackId' } },
  fields: { name: msg`Name` },
  title: (playlist) => playlist.name,
  partName: ({ entityName, entityId, trackType }, { catalogue, locale }) =>
    findTrack(catalogue, { entityName, entityId, trackType })?.name[locale],
  link: (id) => `/content/playlists?open=${id}`,
  viewsCatalogue: true,
  view: (doc, { catalogue, locale }) => ({
    ...viewHead(doc),
    name: doc.data.name,
    tracksIds: doc.data.tracks.map((entry) => entry.id),
    tracks: doc.data.tracks.map((entry, order) => {
      const track = findTrack(catalogue, entry);
      return {
        ...entry,
        order,
        slug: entry.entityId,
        name: track?.name[locale] ?? null,
        frequency: track?.frequency ?? null,
        audioUrl: track?.audioUrl ?? null,
      };
    }),
  }),
});

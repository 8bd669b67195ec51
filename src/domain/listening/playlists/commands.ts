import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { reordered } from '../../documents/ordering.ts';
import { id, reorderInput, was } from '../../fields.ts';
import { checkNameIsFree, checkTrackExists } from './guards.ts';
import { playlists } from './kind.ts';
import { entryContent, playlistContent, playlistName } from './playlist.ts';

export const createPlaylist = playlists.command({
  route: 'POST /playlist',
  input: v.object({ id, ...playlistContent.entries }),
  needs: 'owner',
  creates: 'document',
  // The specified body names a first track beside the playlist's name.
  expand: ({ entityName, entityId, trackType, ...playlist }) =>
    (entityName ?? entityId)
      ? { tracks: [{ entityName, entityId, trackType }], ...playlist }
      : playlist,
  guard: ({ name, tracks }, { siblings, catalogue }) => {
    checkNameIsFree(name, siblings);
    for (const track of tracks) checkTrackExists(track, catalogue);
  },
  describe: (_, { name }) => msg`Created playlist “${name}”`,
  apply: (playlist, { name, tracks }) => Object.assign(playlist.data, { name, tracks }),
});

export const renamePlaylist = playlists.command({
  route: 'PUT /playlist/:playlistId',
  input: v.object({ name: playlistName, was }),
  needs: 'update',
  guard: ({ name }, { siblings }) => checkNameIsFree(name, siblings),
  describe: ({ title }, { name }) => msg`Renamed playlist “${title}” to “${name}”`,
  apply: (playlist, { name, was }) => playlist.edit(playlist.data, { name }, was),
});

export const deletePlaylist = playlists.command({
  route: 'DELETE /playlist/:playlistId',
  input: v.object({}),
  needs: 'owner',
  describe: ({ title }) => msg`Deleted playlist “${title}”`,
  apply: (playlist) => playlist.trashDocument(),
});

export const addTrack = playlists.command({
  route: 'POST /playlist/:playlistId/track',
  input: entryContent,
  needs: 'update',
  creates: 'part',
  guard: (entry, { catalogue }) => checkTrackExists(entry, catalogue),
  describe: ({ title }) => msg`Added a track to “${title}”`,
  apply: (playlist, { playlistId: _, ...entry }) => playlist.data.tracks.push(entry),
});

export const removeTrack = playlists.command({
  route: 'DELETE /playlist/track/:trackId',
  input: v.object({}),
  needs: 'update',
  describe: ({ title }) => msg`Removed a track from “${title}”`,
  apply: (playlist, { trackId }) => playlist.trash('tracks', trackId),
});

export const reorderTracks = playlists.command({
  route: 'PUT /playlist/:playlistId/reorder',
  input: reorderInput,
  needs: 'update',
  // The specification sends the list "in text form": JSON, or ids between commas.
  expand: (body) =>
    typeof body.newOrder === 'string' ? { newOrder: body.newOrder.match(/[\w-]+/g) ?? [] } : body,
  describe: ({ title }) => msg`Reordered the tracks of “${title}”`,
  apply: (playlist, { newOrder }) => {
    playlist.data.tracks = reordered(playlist.data.tracks, newOrder);
  },
});

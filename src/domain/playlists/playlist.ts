import * as v from 'valibot';
import { trackReference } from '../catalogue/tracks.ts';
import { id, requiredText } from '../fields.ts';

export const playlistName = requiredText(30);
export const entryContent = v.object({ id, ...trackReference.entries });

export const playlistContent = v.object({
  name: playlistName,
  tracks: v.optional(v.array(entryContent), () => []),
});

export type PlaylistEntry = v.InferOutput<typeof entryContent>;
export type Playlist = v.InferOutput<typeof playlistContent>;

import * as v from 'valibot';
import { trackReference } from '../../catalogue/tracks.ts';
import { id, requiredText } from '../../fields.ts';

export const MOST_NAME_CHARACTERS = 30;

export const playlistName = requiredText(MOST_NAME_CHARACTERS);
export const entryContent = v.object({ id, ...trackReference.entries });

export const playlistContent = v.object({
  name: playlistName,
  tracks: v.optional(v.array(entryContent), () => []),
});

export type PlaylistEntry = v.InferOutput<typeof entryContent>;
export type Playlist = v.InferOutput<typeof playlistContent>;

import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { id, was } from '../../fields.ts';
import { recordings } from './kind.ts';
import { recordingContent } from './recording.ts';

export const createRecording = recordings.command({
  route: 'POST /recording',
  input: v.object({ id, ...recordingContent.entries }),
  needs: 'owner',
  creates: 'document',
  describe: (_, { name }) => msg`Recorded “${name}”`,
  apply: (recording, { id: _, ...content }) => Object.assign(recording.data, content),
});

export const renameRecording = recordings.command({
  route: 'PUT /recording/:recordingId',
  input: v.object({ name: recordingContent.entries.name, was }),
  needs: 'update',
  describe: ({ title }, { name }) => msg`Changed “${title}” to “${name}”`,
  apply: (recording, { name, was }) => recording.edit(recording.data, { name }, was),
});

export const deleteRecording = recordings.command({
  route: 'DELETE /recording/:recordingId',
  input: v.object({}),
  needs: 'owner',
  describe: ({ title }) => msg`Deleted the recording “${title}”`,
  apply: (recording) => recording.trashDocument(),
});

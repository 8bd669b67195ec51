import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { id, was } from '../../fields.ts';
import { stories } from './kind.ts';
import { storyContent, storyFields } from './story.ts';

export const createStory = stories.command({
  route: 'POST /story',
  input: v.object({ id, ...storyContent.entries }),
  needs: 'owner',
  creates: 'document',
  describe: (_, { name }) => msg`Created story “${name}”`,
  apply: (story, { id: _, ...content }) => Object.assign(story.data, content),
});

export const editStory = stories.command({
  route: 'PUT /story/:storyId',
  input: v.object({ ...v.partial(v.object(storyFields)).entries, was }),
  needs: 'update',
  describe: ({ title }) => msg`Edited story “${title}”`,
  apply: (story, { storyId: _, was, ...changes }) => story.edit(story.data, changes, was),
});

export const deleteStory = stories.command({
  route: 'DELETE /story/:storyId',
  input: v.object({}),
  needs: 'owner',
  describe: ({ title }) => msg`Deleted story “${title}”`,
  apply: (story) => story.trashDocument(),
});

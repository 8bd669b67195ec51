import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { id, was } from '../../fields.ts';
import { commentFields } from './comment.ts';
import { comments } from './kind.ts';

// The server also asks what the caller may do with the plan: see its `documents/comment-rules.ts`.

export const addComment = comments.command({
  route: 'POST /plan/:planId/comment',
  input: v.object({ id, ...commentFields }),
  needs: 'owner',
  creates: 'document',
  describe: () => msg`Wrote a comment`,
  apply: (comment, { id: _, ...content }) => Object.assign(comment.data, content),
});

export const editComment = comments.command({
  route: 'PUT /comment/:commentId',
  input: v.object({ text: commentFields.text, was }),
  needs: 'owner',
  describe: ({ title }) => msg`Changed “${title}”`,
  apply: (comment, { text, was }) => comment.edit(comment.data, { text }, was),
});

export const deleteComment = comments.command({
  route: 'DELETE /comment/:commentId',
  input: v.object({}),
  needs: 'read',
  describe: () => msg`Deleted a comment`,
  apply: (comment) => comment.trashDocument(),
});

import { msg } from '@lingui/core/macro';
import { SOMEONE_ELSE } from '../../documents/doer.ts';
import { defineKind, viewHead } from '../../documents/kind.ts';
import { type Comment, commentContent } from './comment.ts';

/** A comment is its author's document. It is never shared: others read it by their access to its plan. */
export const comments = defineKind<Comment>({
  name: 'comment',
  label: msg`Comment`,
  path: '/comment',
  content: commentContent,
  parts: {},
  fields: { text: msg`Comment` },
  silentFields: ['planId', 'actionId', 'to'],
  // What it is about and whom it is for never change, not by a merge either.
  refresh: (draft, { planId, actionId, to }) => void Object.assign(draft, { planId, actionId, to }),
  title: ({ text }) => text.replace(/^(.{80}).+/su, '$1…'),
  link: (id) => `/comments?open=${id}`,
  withoutUser: (comment, userId) =>
    comment.to === userId ? { ...comment, to: SOMEONE_ELSE } : comment,
  view: (doc) => ({ ...viewHead(doc), ...doc.data, authorId: doc.ownerId }),
});

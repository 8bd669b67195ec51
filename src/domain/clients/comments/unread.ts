import type { Preferences } from '../../accounts/preferences/kind.ts';
import type { Doc } from '../../documents/envelope.ts';
import type { Comment } from './comment.ts';

/** Reading a plan's comments reads those of its actions too. Both times are the server's. */
export function isUnread(
  { ownerId, createdAt, data: { planId, actionId } }: Doc<Comment>,
  userId: string,
  marks: Preferences['commentsRead'] = {},
): boolean {
  return ownerId !== userId && createdAt > Math.max(marks[planId] ?? 0, marks[actionId ?? ''] ?? 0);
}

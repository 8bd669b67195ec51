import type { Shown } from '#client/offline/views.ts';
import { usePicked } from '#client/state/use-store.ts';
import { preferences } from '#domain/accounts/preferences/kind.ts';
import type { Comment } from '#domain/clients/comments/comment.ts';
import { comments } from '#domain/clients/comments/kind.ts';
import { isUnread } from '#domain/clients/comments/unread.ts';
import { groupBy } from '#domain/group-by.ts';
import { ofKind, type ShownAs, useBuiltIn } from './use-documents.ts';
import { useWorkspace } from './use-workspace.ts';

export interface PlanComments {
  all: ShownAs<Comment>[];
  unread: ShownAs<Comment>[];
}

export const noComments: PlanComments = { all: [], unread: [] };

interface Grouped {
  documents: ReadonlyMap<string, Shown>;
  marks: Record<string, number> | undefined;
  live: ShownAs<Comment>[];
  byPlan: ReadonlyMap<string, PlanComments>;
}

const latest = new WeakMap<object, Grouped>();

/** The comments on this device, by plan. It is the same map until a comment or a mark changes. */
export function useComments(): ReadonlyMap<string, PlanComments> {
  const { replica, account } = useWorkspace();
  const marks = useBuiltIn(preferences).data.commentsRead;
  return usePicked(replica.state, ({ documents }) => {
    const last = latest.get(replica);
    const old = last?.marks === marks ? last : undefined;
    if (old?.documents === documents) return old.byPlan;
    const live = ofKind(documents, comments).filter((doc) => !doc.deletedAt);
    const isSame =
      old?.live.length === live.length && live.every((doc, at) => doc === old.live[at]);
    const byPlan = isSame
      ? old.byPlan
      : new Map(
          [...groupBy(live, ({ data }) => data.planId)].map(([planId, all]) => {
            const unread = all.filter((doc) => isUnread(doc, account.userId, marks));
            return [planId, { all, unread }];
          }),
        );
    latest.set(replica, { documents, marks, live, byPlan });
    return byPlan;
  });
}

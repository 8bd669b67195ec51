import { comments } from '#domain/clients/comments/kind.ts';
import { viewHead } from '#domain/documents/kind.ts';
import { plans } from '#domain/plans/kind.ts';
import { commentsHeldBy, readDocument } from '../../documents/access.ts';
import { readDocuments } from '../../documents/store.ts';
import { type Route, route } from '../../http/route.ts';

export const routes: Route[] = [
  route({
    route: 'GET /plan/:planId/comment',
    access: 'subscriber',
    summary: 'The comments on a plan and its actions that the caller may read, oldest first',
    handle: async ({ db, caller: { user }, params }) => {
      const { id: planId } = await readDocument(db, user.id, plans, params.planId);
      const own = await db
        .selectFrom('comments')
        .innerJoin('documents', 'documents.id', 'comments.documentId')
        .select('id')
        .where((is) => is.and({ planId, ownerId: user.id }))
        .execute();
      const others = await commentsHeldBy(db, user.id)
        .select(['documents.id', 'users.name'])
        .where('planId', '=', planId)
        .execute();
      const names = new Map(others.map(({ id, name }) => [id, name]));
      const docs = await readDocuments(db, [...own.map(({ id }) => id), ...names.keys()]);
      return docs
        .filter(comments.holds)
        .filter(({ deletedAt }) => deletedAt === null)
        .sort((a, b) => a.createdAt - b.createdAt || a.id.localeCompare(b.id))
        .map((doc) => ({
          ...viewHead(doc),
          ...doc.data,
          authorId: doc.ownerId,
          authorName: names.get(doc.id) ?? user.name,
        }));
    },
  }),
];

import { utcDate } from '#domain/calendar-date.ts';
import { duplicateCall } from '#domain/documents/duplicate.ts';
import type { Holder } from '#domain/documents/envelope.ts';
import type { Kind } from '#domain/documents/kind.ts';
import { type Route, route } from '../http/route.ts';
import { readDocument } from './access.ts';
import { answerCall } from './rest-write.ts';

/** `POST {path}/duplicate/:id`, which copies a document that the caller may read into her own list. */
export function duplicateRoute<Data extends Holder, Parts>(kind: Kind<Data, Parts>): Route {
  return route({
    route: `POST /${kind.path.slice(1)}/duplicate/:id`,
    access: 'subscriber',
    summary: `Copy a ${kind.name} into the caller’s list`,
    status: 201,
    answers: kind,
    handle: async (context) => {
      const { c, db, caller, newId, now } = context;
      const doc = await readDocument(db, caller.user.id, kind, c.req.param('id') ?? '');
      return answerCall(context, duplicateCall(doc, newId, utcDate(now())), {
        identity: ['duplicate', doc.id],
      });
    },
  });
}

import * as v from 'valibot';
import { FEEDBACK_PER_PAGE, type FeedbackMessage, feedbackStatus } from '#domain/admin/feedback.ts';
import { notFound } from '#domain/app-error.ts';
import { pageNumber } from '#domain/fields.ts';
import { inOneStep, record } from '../../http/admin-log.ts';
import { type Route, route } from '../../http/route.ts';

export const routes: Route[] = [
  route({
    route: 'GET /admin/feedback',
    access: 'admin',
    summary: 'A page of feedback, newest first',
    input: v.object({ page: pageNumber, status: v.optional(feedbackStatus) }),
    handle: async ({ db, input: { page, status } }): Promise<FeedbackMessage[]> => {
      const rows = await db
        .selectFrom('feedback')
        .innerJoin('users', 'users.id', 'feedback.userId')
        .selectAll('feedback')
        .select(['users.name', 'users.email'])
        .$if(status !== undefined, (query) =>
          query.where('doneAt', status === 'open' ? 'is' : 'is not', null),
        )
        .orderBy('feedback.createdAt', 'desc')
        .orderBy('feedback.id')
        .limit(FEEDBACK_PER_PAGE)
        .offset((page - 1) * FEEDBACK_PER_PAGE)
        .execute();
      return rows.map(({ id, message, section, name, email, ...row }) => ({
        id,
        message,
        section,
        sub_section: row.subSection,
        status: row.doneAt === null ? 'open' : 'done',
        createdAt: new Date(row.createdAt).toISOString(),
        user: { id: row.userId, name, email },
      }));
    },
  }),
  route({
    route: 'PUT /admin/feedback/:id',
    access: 'admin',
    summary: 'Mark a message as done, or put it back in the inbox',
    input: v.object({ status: feedbackStatus }),
    handle: (call) =>
      inOneStep(call, async (step) => {
        const isDone = call.input.status === 'done';
        const row = await step.db
          .updateTable('feedback')
          .set({ doneAt: isDone ? call.now() : null })
          .where('id', '=', call.params.id)
          .returning('userId')
          .executeTakeFirst();
        if (!row) throw notFound();
        await record(step, isDone ? 'feedback.close' : 'feedback.reopen', {
          customerId: row.userId,
        });
        return { success: true, affected: 1 };
      }),
  }),
];

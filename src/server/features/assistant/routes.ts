import { notFound } from '#domain/app-error.ts';
import { toMessages } from '#domain/assistant/exchange.ts';
import { submission } from '#domain/assistant/protocol.ts';
import { openChatModel } from '../../adapters/assistant.ts';
import { spendTry } from '../../http/rate-limit.ts';
import { type Route, route } from '../../http/route.ts';
import { questions, spendDailyQuestion } from './allowance.ts';
import { addQuestion, clearThread, readThread } from './thread.ts';

/** A user has one thread, which has her own id. */
export const routes: Route[] = [
  route({
    route: 'GET /assistant/thread/:threadId/messages',
    access: 'subscriber',
    summary: 'The caller’s conversation with the assistant, newest first',
    handle: async ({ db, caller, params }) => {
      if (params.threadId !== caller.user.id) throw notFound();
      return toMessages(await readThread(db, caller.user.id));
    },
  }),
  route({
    route: 'DELETE /assistant/thread/:threadId/messages',
    access: 'subscriber',
    summary: 'Clear the caller’s conversation with the assistant',
    handle: async ({ db, caller, params }) => {
      if (params.threadId !== caller.user.id) throw notFound();
      await clearThread(db, caller.user.id);
      return { success: true };
    },
  }),
  route({
    route: 'POST /assistant/submit-message',
    access: 'subscriber',
    summary: 'Put a question to the assistant; the stream gives its answer',
    input: submission,
    status: 201,
    handle: async (context) => {
      const { db, config, caller, input, locale } = context;
      const userId = caller.user.id;
      await spendTry(context, questions, userId);
      const source = (await openChatModel(config)) ? 'model' : 'faq';
      if (source === 'model') await spendDailyQuestion(context, userId);
      const [id, createdAt] = [context.newId(), context.now()];
      await addQuestion(db, {
        id,
        userId,
        section: input.focusProgram,
        question: input.message,
        locale,
        source,
        createdAt,
      });
      return { id, threadId: userId, createdAt: new Date(createdAt).toISOString() };
    },
  }),
];

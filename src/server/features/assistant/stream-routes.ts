import { msg } from '@lingui/core/macro';
import { streamSSE } from 'hono/streaming';
import * as v from 'valibot';
import { subscriptionNeeded, wentWrong } from '#domain/app-error.ts';
import type { StreamEvent } from '#domain/assistant/protocol.ts';
import { bearerOf, callerOf } from '../../auth/caller.ts';
import { spendTry } from '../../http/rate-limit.ts';
import { type Route, route } from '../../http/route.ts';
import { streams } from './allowance.ts';
import { answer } from './answer.ts';
import { takeQuestion } from './thread.ts';

/** Well inside the 15 s of silence after which the app gives a reply up. */
const KEEP_ALIVE_MS = 5000;
const LOOK_EVERY_MS = 250;

export const routes: Route[] = [
  route({
    route: 'GET /assistant/stream',
    access: 'public',
    summary: 'The answer as server-sent events; needs an access token, as `token` or as a bearer',
    input: v.object({ token: v.optional(v.string()), messageId: v.optional(v.string()) }),
    answers: 'events',
    handle: async (context) => {
      const { c, db, config, log, now, input, i18n } = context;
      const { user, subscribed } = await callerOf(context, 'access', input.token ?? bearerOf(c));
      if (!subscribed) throw subscriptionNeeded();
      await spendTry(context, streams, user.id);
      // Tells nginx not to hold events back.
      c.header('X-Accel-Buffering', 'no');
      return streamSSE(c, async (stream) => {
        const left = new AbortController();
        stream.onAbort(() => left.abort());
        const say = (event: StreamEvent): Promise<void> =>
          stream.writeSSE({ data: JSON.stringify(event) });
        const keepAlive = (): void => void stream.write(':\n\n');
        const timer = setInterval(keepAlive, KEEP_ALIVE_MS);
        keepAlive();
        try {
          // A caller may open the stream first and ask afterwards, through any instance.
          let looks = input.messageId
            ? 0
            : (config.ASSISTANT_TIMEOUT_SECONDS * 1000) / LOOK_EVERY_MS;
          while (!stream.aborted) {
            const asked = await takeQuestion(db, user.id, input.messageId, now());
            if (asked) return await answer(context, asked, say, left.signal);
            if ((looks -= 1) < 0) break;
            await stream.sleep(LOOK_EVERY_MS);
          }
          const text = i18n._(msg`No question is waiting for an answer.`);
          await say({ name: 'error', code: 'nothingAsked', text });
        } catch (err) {
          log.error({ err }, 'the assistant’s stream failed');
          const { code, message } = wentWrong().toBody(i18n);
          await say({ name: 'error', code, text: String(message) });
        } finally {
          clearInterval(timer);
        }
      });
    },
  }),
];

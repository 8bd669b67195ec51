import { msg } from '@lingui/core/macro';
import { streamSSE } from 'hono/streaming';
import * as v from 'valibot';
import { AppError } from '#domain/app-error.ts';
import { jsonBytes, limits, megabytes } from '#domain/limits.ts';
import { FORMAT, PING_MS, type SyncReply, syncRequest } from '#domain/sync/protocol.ts';
import { bearerOf, callerOf, signInNeeded } from '../auth/caller.ts';
import { type Route, route } from '../http/route.ts';
import { readEdition } from '../site-settings.ts';
import { applyChanges } from './apply-changes.ts';
import { settleKeys } from './change-keys.ts';
import { lackingByCursor } from './cursor.ts';
import { lackingByTags } from './have.ts';
import { pull } from './pull.ts';

export const syncRoutes: Route[] = [
  route({
    route: 'POST /sync',
    // Not only subscribers: documents still come back after expiry.
    access: 'user',
    summary: 'Send waiting changes and get the documents that the device lacks',
    input: syncRequest,
    bodyBytes: limits.copyBodyBytes,
    handle: async (context): Promise<SyncReply> => {
      const { db, caller, input, now } = context;
      const { userId, format = FORMAT, changes, have, cursor, settled } = input;
      if (userId !== caller.user.id) throw signInNeeded();
      if (format > FORMAT) {
        const text = msg`The server is being upgraded. Your changes will wait on this device.`;
        throw new AppError(503, 'serverTooOld', text);
      }
      if (changes.length > 1 && jsonBytes(changes) > limits.batchBytes) {
        const limit = megabytes(limits.batchBytes);
        const text = msg`Several changes in one request can total at most ${limit} MB.`;
        throw new AppError(413, 'batchTooLarge', text);
      }
      const batch = await applyChanges(context, changes, { origin: caller.signIn.id });
      if (settled.length) await settleKeys(db, { of: [userId, settled], now: now() });
      const [lacking, edition] = await Promise.all([
        cursor ? lackingByCursor(db, caller.user, cursor) : lackingByTags(db, caller.user, have),
        readEdition(db),
      ]);
      // Results must come with their documents, so they wait too. The repeat will get them by key.
      if (!lacking)
        return { results: [], documents: [], removed: [], unknown: [], more: true, cursor: null };
      const results = batch.outcomes.map((outcome, at) => ({
        key: changes[at]?.key ?? '',
        ...outcome,
      }));
      const reader = { userId, usesCursor: cursor !== undefined };
      return { results, ...(await pull(context, reader, lacking, batch.touched)), edition };
    },
  }),
  route({
    route: 'POST /sync/ticket',
    access: 'user',
    summary: 'A one-minute ticket for the poke stream, since EventSource sends no bearer token',
    handle: async ({ tokens, caller }) => ({ ticket: await tokens.issue('pokes', caller.signIn) }),
  }),
  route({
    route: 'GET /sync/pokes',
    access: 'public',
    summary: 'Server-sent events that say when to sync; needs a ticket or a bearer token',
    input: v.object({ ticket: v.optional(v.string()) }),
    answers: 'events',
    handle: async (context) => {
      const { c, pokes, input } = context;
      const use = input.ticket ? 'pokes' : 'access';
      const { signIn } = await callerOf(context, use, input.ticket ?? bearerOf(c));
      // Tells nginx not to hold events back.
      c.header('X-Accel-Buffering', 'no');
      return streamSSE(c, async (stream) => {
        const say = (event: string): void => void stream.writeSSE({ event, data: event });
        const ping = setInterval(say, PING_MS, 'ping');
        let stop = (): void => undefined;
        await new Promise<void>((end) => {
          stream.onAbort(end);
          stop = pokes.listen(signIn, say, end);
          say('ping');
        });
        stop();
        clearInterval(ping);
      });
    },
  }),
];

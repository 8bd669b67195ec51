import * as v from 'valibot';
import { PING_MS } from '#domain/sync/protocol.ts';
import type { Api } from './api.ts';
import { backoffMs } from './sync-loop.ts';

/** The longest wait between tries. It is short, since a reopened stream signals a network. */
const LAST_RETRY_MS = 8000;

function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', done);
      resolve();
    };
    const timer = setTimeout(done, ms);
    signal.addEventListener('abort', done);
  });
}

interface Listeners {
  /** A sync is due. */
  onPoke(): void;
  /** What is not a document, such as the profile or an order, may have changed. */
  onAccount(): void;
}

/** Resolves when the stream ends or goes quiet, to whether any event arrived. */
function listenOnce(
  ticket: string,
  { onPoke, onAccount }: Listeners,
  signal: AbortSignal,
): Promise<boolean> {
  return new Promise((resolve) => {
    const source = new EventSource(`/api/sync/pokes?ticket=${ticket}`);
    let spoke = false;
    const end = (): void => {
      clearTimeout(silence);
      signal.removeEventListener('abort', end);
      source.close();
      resolve(spoke);
    };
    let silence = setTimeout(end, PING_MS);
    source.addEventListener('ping', () => {
      // Pokes may have been missed while the stream was closed.
      if (!spoke) {
        onPoke();
        onAccount();
      }
      spoke = true;
      clearTimeout(silence);
      silence = setTimeout(end, 2 * PING_MS);
    });
    source.addEventListener('poke', onPoke);
    source.addEventListener('account', onAccount);
    source.addEventListener('error', end);
    signal.addEventListener('abort', end);
  });
}

/** Keeps the stream open until `signal` aborts. */
export async function listenForPokes(
  api: Api,
  listeners: Listeners,
  signal: AbortSignal,
): Promise<void> {
  let failures = 0;
  while (!signal.aborted) {
    const pass = await api
      .json('/sync/ticket', v.object({ ticket: v.string() }), { method: 'POST', signal })
      .catch(() => undefined);
    const spoke = pass && !signal.aborted && (await listenOnce(pass.ticket, listeners, signal));
    if (signal.aborted) return;
    // A stream that breaks may mean that the server has gone, which a sync will show.
    if (spoke) listeners.onPoke();
    failures = spoke ? 1 : failures + 1;
    await pause(backoffMs(failures, LAST_RETRY_MS, Math.random), signal);
  }
}

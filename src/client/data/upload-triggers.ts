import { SyncLoop } from '#client/offline/sync-loop.ts';
import { sendUploadsInTurn } from '#client/offline/upload-sender.ts';
import { purposeOf } from '#domain/uploads/uploads.ts';
import { askForBackgroundSync } from './sync-triggers.ts';
import { uploadFile } from './upload.ts';
import type { Workspace } from './workspace.ts';

/** Sync rule 13: sends waiting pictures on a loop of their own, until the workspace closes. */
export function startUploadTriggers(workspace: Workspace): void {
  const { api, db, uploads, loop, closed, openCache, noteUploadAnswered: onSettled } = workspace;
  async function post(file: File, id: string): Promise<void> {
    const onProgress = (fraction: number): void => uploads.progress.set({ id, fraction });
    try {
      await uploadFile(api, file, { id, purpose: purposeOf(file), onProgress });
    } finally {
      uploads.progress.set(undefined);
    }
  }
  const sender = new SyncLoop(async () => {
    await sendUploadsInTurn(navigator.locks, { db, openCache, onSettled, post });
    await uploads.load();
  }, Math.random);
  const hasWaiting = (): boolean => uploads.state.get().waiting.length > 0;

  uploads.state.subscribe(() => void (hasWaiting() && sender.soon()));
  // A sync that went through shows that the server is back.
  loop.state.subscribe(() => {
    const { running, obstacle } = loop.state.get();
    if (!running && !obstacle && hasWaiting()) void sender.now();
  });
  sender.state.subscribe(() => {
    const { running, obstacle } = sender.state.get();
    if (!running && obstacle && hasWaiting()) askForBackgroundSync();
  });
  document.addEventListener(
    'visibilitychange',
    () => void (document.hidden && hasWaiting() && askForBackgroundSync()),
    { signal: closed },
  );
  closed.addEventListener('abort', () => sender.stop());
}

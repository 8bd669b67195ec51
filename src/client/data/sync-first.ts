import { Refused, Unreachable } from '#client/offline/http.ts';
import type { Workspace } from './workspace.ts';

/**
 * Comes before a call that names a document, so that the server has it as the user sees it. Throws
 * what stopped the sync if changes to that document still wait.
 */
export async function syncFirst({ replica, loop }: Workspace, documentId: string): Promise<void> {
  const waits = (): boolean =>
    replica.state.get().waiting.some((row) => row.documentId === documentId);
  if (!waits()) return;
  await replica.save();
  await loop.now();
  if (!waits()) return;
  const { obstacle } = loop.state.get();
  throw typeof obstacle === 'object' ? new Refused(obstacle) : new Unreachable();
}

import { replaceEqualDeep } from '@tanstack/react-query';
import { sendPendingLogouts } from '#client/offline/accounts.ts';
import { resolveIssue, type Resolution } from '#client/offline/issues.ts';
import { Replica } from '#client/offline/replica.ts';
import { SyncLoop } from '#client/offline/sync-loop.ts';
import { syncInTurn } from '#client/offline/sync.ts';
import { openTabChannel } from '#client/offline/tab-channel.ts';
import { thisDevice } from './device.ts';
import { keepStorage } from './keep-storage.ts';
import { localJournal } from './local-keys.ts';
import { quietly, type UserContext } from './user-context.ts';
import type { WorkspaceMedia } from './workspace-media.ts';

export interface WorkspaceDocuments {
  replica: Replica;
  loop: SyncLoop;
  resolveIssue(documentId: string, way: Resolution): Promise<boolean>;
}

/** Connects the steps of a write, in the order in which it takes them. */
export function openDocuments(context: UserContext, media: WorkspaceMedia): WorkspaceDocuments {
  const journal = localJournal(context.keys);

  // 1. A command changes the replica, which notes it in the journal and saves it to the outbox.
  const replica = new Replica({
    ...context,
    journal,
    reuse: replaceEqualDeep,
    // Without this, the previous change's sync would start while this one is being saved.
    onChange: () => loop.soon(),
    onSaved: afterSave,
  });

  // 2. Once it is saved, other tabs are told and a sync is planned.
  function afterSave(): void {
    keepStorage();
    tabs.tell('outbox');
    loop.soon();
  }

  // 3. The sync sends the outbox, stores each reply, and has the replica read it.
  const loop = new SyncLoop(async () => {
    let shown = Promise.resolve();
    await syncInTurn(navigator.locks, {
      ...context,
      journal,
      beforeSend: media.requeuePictures,
      onStored({ edition }) {
        media.noteEdition(edition);
        quietly((shown = replica.refresh()));
        tabs.tell('synced');
      },
    });
    await shown;
    quietly(sendPendingLogouts(thisDevice));
    media.refreshIfStale();
  }, Math.random);

  // 4. Other tabs read the database again. Other devices are poked by the server: see sync-triggers.ts.
  const tabs = openTabChannel((what) => {
    if (what === 'outbox' || what === 'synced') quietly(replica.refresh());
    if (what === 'synced' && loop.state.get().obstacle === 'offline') void loop.now();
  });

  context.closed.addEventListener('abort', () => {
    loop.stop();
    tabs.close();
  });

  return {
    replica,
    loop,
    async resolveIssue(documentId, way) {
      await replica.save();
      const resolved = await resolveIssue(context, documentId, way);
      await replica.refresh();
      afterSave();
      return resolved;
    },
  };
}

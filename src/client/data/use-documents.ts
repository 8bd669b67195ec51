import { useMemo } from 'react';
import type { Shown } from '#client/offline/views.ts';
import { usePicked } from '#client/state/use-store.ts';
import { defaultDocument } from '#domain/documents/apply.ts';
import type { Doc, Holder } from '#domain/documents/envelope.ts';
import { type Kind, builtInId } from '#domain/documents/kind.ts';
import { groupBy } from '#domain/group-by.ts';
import { useWorkspace } from './use-workspace.ts';

export type ShownAs<Data extends Holder> = Shown & Doc<Data>;

/** Every document on the device, of any kind, those in the trash too. */
export function useAllDocuments(): ReadonlyMap<string, Shown> {
  return usePicked(useWorkspace().replica.state, (state) => state.documents);
}

/** Whether it is in her lists: not in the trash, nor a client's. A share counts once accepted. */
export function isLive({ deletedAt, access }: Shown): boolean {
  return deletedAt === null && access?.approval !== 'NEEDS_APPROVAL' && !access?.followed;
}

const groups = new WeakMap<object, Map<string, Shown[]>>();

/** Every document of a kind on the device, those in the trash too. */
export function ofKind<Data extends Holder, Parts>(
  documents: ReadonlyMap<string, Shown>,
  kind: Kind<Data, Parts>,
): ShownAs<Data>[] {
  const byKind = groups.get(documents) ?? groupBy(documents.values(), (doc) => doc.kind);
  groups.set(documents, byKind);
  return (byKind.get(kind.name) ?? []).filter(kind.holds);
}

/** A live list of a kind's documents, own and shared, newest first. */
export function useDocuments<Data extends Holder, Parts>(kind: Kind<Data, Parts>): ShownAs<Data>[] {
  const all = useAllDocuments();
  return useMemo(
    () =>
      ofKind(all, kind)
        .filter(isLive)
        .sort((a, b) => b.createdAt - a.createdAt || (a.id < b.id ? -1 : 1)),
    [all, kind],
  );
}

/** One live document. It may be in the trash. */
export function useDocument<Data extends Holder, Parts>(
  kind: Kind<Data, Parts>,
  id: string,
): ShownAs<Data> | undefined {
  const doc = usePicked(useWorkspace().replica.state, (state) => state.documents.get(id));
  return doc && kind.holds(doc) ? doc : undefined;
}

/** The user's singleton or built-in document of a kind, which always exists. */
export function useBuiltIn<Data extends Holder, Parts>(kind: Kind<Data, Parts>): ShownAs<Data> {
  const { userId } = useWorkspace().account;
  const stored = useDocument(kind, builtInId(kind, userId));
  return useMemo(() => stored ?? defaultDocument(kind, userId, 0), [stored, kind, userId]);
}

/** True on a new device until its first sync ends, when "you have nothing yet" would be a guess. */
export function useFirstSyncPending(): boolean {
  const { replica, loop } = useWorkspace();
  const neverSynced = usePicked(replica.state, (state) => state.lastSyncAt === undefined);
  return usePicked(loop.state, (state) => !state.tried) && neverSynced;
}

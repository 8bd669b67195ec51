import type { ComponentProps, ReactElement } from 'react';
import { useFirstSyncPending } from '#client/data/use-documents.ts';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { Spinner } from '#client/ui/progress.tsx';

/** A list's empty state. On a new device it waits for the first sync, which may bring documents. */
export function NoDocuments(props: ComponentProps<typeof EmptyState>): ReactElement {
  return useFirstSyncPending() ? <Spinner /> : <EmptyState {...props} />;
}

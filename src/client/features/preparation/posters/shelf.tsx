import type { ReactElement, ReactNode } from 'react';
import { useFirstSyncPending } from '#client/data/use-documents.ts';
import { Stack } from '#client/ui/layout.tsx';
import { Spinner } from '#client/ui/progress.tsx';
import { SharedNews } from '#client/widgets/sharing/shared-news.tsx';
import type { AnyKind } from '#domain/documents/kind.ts';
import styles from './focus.module.css';

interface ShelfProps {
  kind: AnyKind;
  title: string;
  /** The button that makes one. */
  action: ReactNode;
  empty: ReactNode;
  cards: ReactElement[];
}

/** The posters or the films, own and shared. */
export function Shelf({ kind, title, action, empty, cards }: ShelfProps): ReactElement {
  const pending = useFirstSyncPending();
  const nothing = pending ? <Spinner /> : empty;
  return (
    <Stack role="region" aria-label={title} className={styles.shelf}>
      <div className={styles.head}>
        <h2>{title}</h2>
        {cards.length > 0 && action}
      </div>
      <SharedNews kind={kind} />
      {cards.length > 0 ? <ul className={styles.cards}>{cards}</ul> : nothing}
    </Stack>
  );
}

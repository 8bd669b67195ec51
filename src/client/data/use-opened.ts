import { useNavigate, useSearch } from '@tanstack/react-router';
import * as v from 'valibot';

const text = v.fallback(v.optional(v.string()), undefined);

/** A route's `validateSearch`. `open` is an item's id, or `new`. */
export const openedSearch = v.object({ open: text });

/** For an item with several dialogs: `view` is the one that shows, if not the usual one. */
export const openedViewSearch = v.object({ open: text, view: text });

export const openedClientSearch = v.object({ open: text, client: text });

type View = 'edit' | 'rank' | 'all' | 'top';

interface Opened {
  open: string | undefined;
  view: string | undefined;
  show: (id: string, view?: View) => void;
  close: () => void;
}

/** The open dialog is in the address, so that a reload and a link both find it. */
export function useOpened(): Opened {
  const { open, view } = useSearch({ strict: false });
  const navigate = useNavigate();
  const go = (search: { open?: string; view?: View }): void =>
    void navigate({ to: '.', search, replace: true, resetScroll: false });
  return { open, view, show: (open, view) => go({ open, view }), close: () => go({}) };
}

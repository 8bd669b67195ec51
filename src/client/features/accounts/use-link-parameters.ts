import { useLocation, useNavigate } from '@tanstack/react-router';
import { useEffect, useEffectEvent, useRef, useState } from 'react';

declare module '@tanstack/react-router' {
  interface HistoryState {
    linkQuery?: string;
  }
}

/**
 * The query of a mailed link. It leaves the address bar before `onTaken` runs, and stays in the
 * state of this tab's history entry, so that a reload still has it.
 */
export function useLinkParameters(onTaken?: (query: URLSearchParams) => void): URLSearchParams {
  const navigate = useNavigate();
  const { state } = useLocation();
  const [linkQuery] = useState(() => location.search || (state.linkQuery ?? ''));
  const query = new URLSearchParams(linkQuery);
  const taken = useRef(false);
  const take = useEffectEvent(() => {
    if (taken.current || !linkQuery) return;
    taken.current = true;
    void navigate({ to: '.', search: {}, state: { linkQuery }, replace: true });
    onTaken?.(query);
  });
  useEffect(() => take(), []);
  return query;
}

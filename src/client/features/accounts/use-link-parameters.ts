import { useNavigate } from '@tanstack/react-router';
import { useEffect, useEffectEvent, useRef, useState } from 'react';

/** The query of a mailed link. It leaves the address bar, and so the history, before `onTaken` runs. */
export function useLinkParameters(onTaken?: (query: URLSearchParams) => void): URLSearchParams {
  const navigate = useNavigate();
  const [query] = useState(() => new URLSearchParams(location.search));
  const taken = useRef(false);
  const take = useEffectEvent(() => {
    if (taken.current || !location.search) return;
    taken.current = true;
    void navigate({ to: '.', search: {}, replace: true });
    onTaken?.(query);
  });
  useEffect(() => take(), []);
  return query;
}

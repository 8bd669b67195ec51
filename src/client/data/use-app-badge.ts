import { useEffect } from 'react';
import { preferences } from '#domain/accounts/preferences/kind.ts';
import { plans } from '#domain/plans/kind.ts';
import { dueOn, shownPlans } from '#domain/today/agenda.ts';
import { isLive, ofKind } from './use-documents.ts';
import { useReader } from './use-reader.ts';
import { useWorkspace } from './use-workspace.ts';

/** The count reads every action, so it waits for a pause in her edits. */
const PAUSE_MS = 2000;

const hasBadge = 'setAppBadge' in navigator;

function show(count: number): void {
  if (hasBadge) navigator.setAppBadge(count).catch(() => undefined);
}

/** Shows on the installed app's icon how many actions are due or delayed. */
export function useAppBadge(): void {
  const { replica } = useWorkspace();
  const reader = useReader();
  useEffect(() => {
    if (!hasBadge) return undefined;
    let timer: number | undefined;
    function count(): void {
      const { documents } = replica.state.get();
      const chosen = ofKind(documents, preferences).find(isLive)?.data ?? {};
      const shown = shownPlans(ofKind(documents, plans).filter(isLive), chosen);
      show(dueOn(shown, reader).length);
    }
    function countSoon(): void {
      clearTimeout(timer);
      timer = window.setTimeout(count, PAUSE_MS);
    }
    countSoon();
    const stop = replica.state.subscribe(countSoon);
    // A hidden page's timers may never run, and the icon is the next thing that she sees.
    document.addEventListener('visibilitychange', count);
    return () => {
      stop();
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', count);
    };
  }, [replica, reader]);
  useEffect(() => () => show(0), []);
}

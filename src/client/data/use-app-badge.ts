import { useEffect } from 'react';
import { preferences } from '#domain/accounts/preferences/kind.ts';
import { plans } from '#domain/plans/kind.ts';
import { agendaOn, shownPlans } from '#domain/today/agenda.ts';
import { useToday } from './use-now.ts';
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
  const today = useToday();
  useEffect(() => {
    if (!hasBadge) return undefined;
    let timer: number | undefined;
    function count(): void {
      const live = [...replica.state.get().documents.values()].filter((doc) => !doc.deletedAt);
      const shown = shownPlans(live.filter(plans.holds), live.find(preferences.holds)?.data ?? {});
      const { delayed, due } = agendaOn(shown, today, { most: 0, only: [] }).counts;
      show(delayed + due);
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
  }, [replica, today]);
  useEffect(() => () => show(0), []);
}

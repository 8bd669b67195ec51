import { useEffect, useState } from 'react';
import { Store } from '#client/state/store.ts';
import { usePicked, useStore } from '#client/state/use-store.ts';
import { type CalendarDate, localDate } from '#domain/calendar-date.ts';

const TICK_MS = 30_000;

const clock = new Store(Date.now());
const tick = (): void => clock.set(Date.now());
/** On the half minute, so that the date changes at midnight itself. */
function keepTicking(): void {
  tick();
  setTimeout(keepTicking, TICK_MS - (Date.now() % TICK_MS));
}
keepTicking();
document.addEventListener('visibilitychange', tick);

/** The time, to within half a minute. */
export function useNow(): number {
  return useStore(clock);
}

/** The device's date, which changes at its midnight and when it changes time zone. */
export function useToday(): CalendarDate {
  return usePicked(clock, localDate);
}

/** The date at this very moment, for what she does now. It brings the screen's date up to it too. */
export function todayNow(): CalendarDate {
  const today = localDate(Date.now());
  if (today !== localDate(clock.get())) tick();
  return today;
}

/** The time, for a counter that shows seconds. */
export function useSecond(everyMs = 1000): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return now;
}

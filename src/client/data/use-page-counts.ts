import { useRouterState } from '@tanstack/react-router';
import { useEffect } from 'react';
import { usePicked } from '#client/state/use-store.ts';
import { consent } from './consent.ts';
import { useSettings } from './site.ts';

/**
 * Reports each screen to the operator's Plausible server, if there is one and she has agreed. It
 * sends the route's pattern, so no id, query or token leaves the device.
 */
export function usePageCounts(): void {
  const { analyticsUrl } = useSettings();
  const agreed = usePicked(consent, ({ analytics }) => analytics === true);
  const pattern = useRouterState({ select: ({ matches }) => matches.at(-1)?.fullPath });
  useEffect(() => {
    if (!analyticsUrl || !agreed || !pattern) return;
    const event = { name: 'pageview', domain: location.hostname, url: location.origin + pattern };
    navigator.sendBeacon(analyticsUrl, JSON.stringify(event));
  }, [analyticsUrl, agreed, pattern]);
}

import { Store } from '#client/state/store.ts';

export interface Consent {
  /** She has seen the notice about storage. */
  cookies: boolean;
  /** Undefined until she has been asked. */
  analytics: boolean | undefined;
}

const keys = { cookies: 'cookiesAccepted', analytics: 'analyticsConsent' };

function read(key: string): boolean | undefined {
  try {
    const value = localStorage.getItem(key);
    return value === null ? undefined : value === '1';
  } catch {
    return undefined;
  }
}

/** This device's answers to the banner. */
export const consent = new Store<Consent>({
  cookies: read(keys.cookies) ?? false,
  analytics: read(keys.analytics),
});

export function giveConsent(analytics: boolean | undefined): void {
  consent.set({ cookies: true, analytics });
  try {
    localStorage.setItem(keys.cookies, '1');
    if (analytics === undefined) localStorage.removeItem(keys.analytics);
    else localStorage.setItem(keys.analytics, analytics ? '1' : '0');
  } catch {
    // The answer still holds for this visit.
  }
}

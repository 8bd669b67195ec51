import { i18n } from '@lingui/core';
import { currentLocale } from '#client/i18n/language.ts';
import type { DeviceContext } from '#client/offline/accounts.ts';
import { DeviceDb } from '#client/offline/device-db.ts';
import { tieToPage } from './page-transactions.ts';

export function newId(): string {
  return crypto.randomUUID();
}

/** This browser, as the offline layer sees it. */
export const thisDevice: DeviceContext = {
  network: {
    origin: location.origin,
    fetch: (input, init) => fetch(input, init),
    locale: currentLocale,
  },
  device: tieToPage(new DeviceDb()),
  newId,
};

// The worker cannot read localStorage, and the reasons that it stores should be in her language.
i18n.on('change', () => {
  thisDevice.device.settings.put({ name: 'locale', value: currentLocale() }).catch(() => undefined);
});

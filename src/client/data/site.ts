import { QueryClient, queryOptions, useQuery, type UseQueryResult } from '@tanstack/react-query';
import * as v from 'valibot';
import { useLocale } from '#client/i18n/use-locale.ts';
import { deviceIdOf } from '#client/offline/accounts.ts';
import { readReply, send } from '#client/offline/http.ts';
import { type Quotation, quotation } from '#domain/billing/order.ts';
import { defaultSettings, type SiteSettings, siteSettings } from '#domain/site/settings.ts';
import { showBrand } from './brand.ts';
import { thisDevice } from './device.ts';
import { queryDefaults } from './query-cache.ts';

/** Holds the reads that are the same for everyone, and a visitor's writes. */
export const siteQueries = new QueryClient({ defaultOptions: queryDefaults });

const SETTINGS_KEY = 'settings';

/** A call that needs no sign-in. With `body` it is a POST, which also names this device. */
export async function callPublic<S extends v.GenericSchema>(
  path: string,
  schema: S,
  body?: object,
): Promise<v.InferOutput<S>> {
  const json = body && { ...body, deviceId: await deviceIdOf(thisDevice) };
  return readReply(await send(thisDevice.network, `/api${path}`, { json }), schema);
}

export function usePublic<S extends v.GenericSchema>(
  path: string,
  schema: S,
  enabled = true,
): UseQueryResult<v.InferOutput<S>> {
  const queryKey = [path, useLocale()];
  return useQuery(
    // While the other language loads, the last one stays, so that a form is not taken away.
    { queryKey, queryFn: () => callPublic(path, schema), enabled, placeholderData: (last) => last },
    siteQueries,
  );
}

const quotationList = v.array(quotation);

export function useQuotations(): UseQueryResult<Quotation[]> {
  return usePublic('/subscription/quotation', quotationList);
}

function savedSettings(): SiteSettings {
  try {
    return v.parse(siteSettings, JSON.parse(localStorage.getItem(SETTINGS_KEY) ?? ''));
  } catch {
    return defaultSettings;
  }
}

function saveSettings(settings: SiteSettings): SiteSettings {
  try {
    localStorage.setItem(SETTINGS_KEY, JSON.stringify(settings));
  } catch {
    // A failed write is ignored: the stored settings are only a copy for offline use.
  }
  showBrand(settings);
  return settings;
}

// Applied before the first screen, so that the default brand never flashes.
showBrand(savedSettings());

const settingsQuery = queryOptions({
  queryKey: [SETTINGS_KEY],
  queryFn: async () => saveSettings(await callPublic('/settings', siteSettings)),
  initialData: savedSettings,
  initialDataUpdatedAt: 0,
});

/** The operator's settings. Offline, the last copy. */
export function useSettings(): SiteSettings {
  return useQuery(settingsQuery, siteQueries).data;
}

/** The settings as the server has them now. It rejects without a network. */
export function fetchSettings(): Promise<SiteSettings> {
  return siteQueries.fetchQuery({ ...settingsQuery, staleTime: 0 });
}

export function showSettings(settings: SiteSettings): void {
  siteQueries.setQueryData(settingsQuery.queryKey, saveSettings(settings));
}

/** An Admin has changed something: what is on screen is read again. */
export function refreshSite(): void {
  void siteQueries.invalidateQueries();
}

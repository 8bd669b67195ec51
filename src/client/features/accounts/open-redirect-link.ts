import { session } from '#client/data/session.ts';
import { fetchSettings } from '#client/data/site.ts';
import { isWebAddress } from '#domain/site/settings.ts';

/** Opens a login's `__url_redirect` with the access token, if the operator lists its origin. */
export async function openRedirectLink(address: string | null): Promise<void> {
  if (!address || !isWebAddress(address)) return;
  const url = new URL(address);
  const settings = await fetchSettings().catch(() => undefined);
  const token = session.get().workspace?.account.tokens?.access;
  if (!token || !settings?.redirectOrigins.includes(url.origin)) return;
  url.searchParams.set('__token', token);
  window.open(url, '_blank', 'noreferrer');
}

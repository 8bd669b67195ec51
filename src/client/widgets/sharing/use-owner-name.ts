import { useLingui } from '@lingui/react/macro';
import { ADMIN_ROLE_ID, type Person } from '#domain/sharing/share.ts';

/** What an Admin shares comes from the provider, and shows under the provider's name. */
export function useOwnerName(owner: Person | undefined): string {
  const { t } = useLingui();
  return owner?.roleId === ADMIN_ROLE_ID ? t`Masar` : (owner?.name ?? '');
}

import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Badge } from '#client/ui/notice.tsx';
import { type Customer, standingOf } from '#domain/admin/customer.ts';

const tones = { approved: 'good', pending: 'warning', expired: 'error', none: undefined } as const;

export function StatusBadge({ customer }: { customer: Customer }): ReactElement {
  const { i18n } = useLingui();
  const tone = customer.isAdmin ? 'info' : tones[customer.subscriptionStatus];
  return <Badge tone={tone}>{i18n._(standingOf(customer))}</Badge>;
}

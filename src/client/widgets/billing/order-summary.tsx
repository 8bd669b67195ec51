import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useLocale } from '#client/i18n/use-locale.ts';
import { formatPrice } from '#domain/billing/money.ts';
import { methodLabels, type Order } from '#domain/billing/order.ts';
import { Years } from './quotation-terms.tsx';

export function OrderSummary({ order }: { order: Order }): ReactElement {
  const { t, i18n } = useLingui();
  const percent = order.discount?.percent;
  return (
    <strong>
      <Years years={order.duration} /> · {formatPrice(order, useLocale())} ·{' '}
      {i18n._(methodLabels[order.paymentMethod])}
      {percent && ` · ${t`${percent}% off`}`}
    </strong>
  );
}

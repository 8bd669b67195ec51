import { Trans, useLingui } from '@lingui/react/macro';
import { Inbox } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Choice } from '#client/ui/choice.tsx';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { Grid } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { orderStatusLabels } from '#domain/billing/order-statuses.ts';
import { ORDERS_PER_PAGE, type OrderStatus, queuedOrder } from '#domain/billing/order.ts';
import { ExportButton } from './export-button.tsx';
import { OrderCard } from './order-card.tsx';
import { Paged } from './paged.tsx';

const statuses = ['pending', 'approved', 'rejected', 'refunded'] as const;

export function OrdersScreen(): ReactElement {
  const { t, i18n } = useLingui();
  const [status, setStatus] = useState<OrderStatus>('pending');
  const empty = (
    <EmptyState icon={Inbox} title={t`No orders here`}>
      <Trans>
        Bank and shop orders, and the proofs of card orders, wait here for your decision, and you
        get a mail for each.
      </Trans>
    </EmptyState>
  );
  return (
    <Page title={t`Orders`} actions={<ExportButton path="/admin/orders/export" name={t`Orders`} />}>
      <Choice<OrderStatus>
        label={t`Status`}
        value={status}
        onChange={setStatus}
        options={statuses.map((value) => ({ value, label: i18n._(orderStatusLabels[value]) }))}
      />
      <Paged
        key={status}
        name="orders"
        filter={{ status }}
        schema={queuedOrder}
        perPage={ORDERS_PER_PAGE}
        empty={empty}
      >
        {(orders) => (
          <Grid>
            {orders.map((order) => (
              <li key={order.id}>
                <OrderCard order={order} />
              </li>
            ))}
          </Grid>
        )}
      </Paged>
    </Page>
  );
}

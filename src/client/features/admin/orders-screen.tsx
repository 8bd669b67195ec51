import { Trans, useLingui } from '@lingui/react/macro';
import { useInfiniteQuery } from '@tanstack/react-query';
import { Inbox } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Button } from '#client/ui/button.tsx';
import { Choice } from '#client/ui/choice.tsx';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { Grid } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { LoadState } from '#client/widgets/site/load-state.tsx';
import { ORDERS_PER_PAGE, type OrderStatus, queuedOrder } from '#domain/subscription/order.ts';
import { OrderCard } from './order-card.tsx';

export function OrdersScreen(): ReactElement {
  const { t } = useLingui();
  const { api } = useWorkspace();
  const [status, setStatus] = useState<OrderStatus>('pending');
  const orders = useInfiniteQuery({
    queryKey: ['orders', status],
    queryFn: ({ pageParam }) =>
      api.json(`/admin/orders?status=${status}&page=${pageParam}`, v.array(queuedOrder)),
    initialPageParam: 1,
    getNextPageParam: (last, _, page) => (last.length === ORDERS_PER_PAGE ? page + 1 : undefined),
    staleTime: 0,
  });
  // An order can slip onto the next page between two reads.
  const shown = [...new Map(orders.data?.pages.flat().map((order) => [order.id, order])).values()];
  return (
    <Page title={t`Orders`}>
      <Choice<OrderStatus>
        label={t`Status`}
        value={status}
        onChange={setStatus}
        options={[
          { value: 'pending', label: t({ message: 'Pending', context: 'orders' }) },
          { value: 'approved', label: t({ message: 'Approved', context: 'orders' }) },
          { value: 'rejected', label: t({ message: 'Rejected', context: 'orders' }) },
        ]}
      />
      {(!orders.data || orders.error) && <LoadState read={orders} />}
      {orders.data && !shown.length && (
        <EmptyState icon={Inbox} title={t`No orders here`}>
          <Trans>
            Bank and shop orders wait here for your decision, and you get a mail for each.
          </Trans>
        </EmptyState>
      )}
      <Grid>
        {shown.map((order) => (
          <li key={order.id}>
            <OrderCard order={order} />
          </li>
        ))}
      </Grid>
      {orders.hasNextPage && (
        <Button disabled={orders.isFetching} onClick={() => void orders.fetchNextPage()}>
          <Trans>Show more</Trans>
        </Button>
      )}
    </Page>
  );
}

import { Trans } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { CreditCard, Hourglass } from 'lucide-react';
import type { ReactElement } from 'react';
import * as v from 'valibot';
import { lastError } from '#client/data/last-error.ts';
import { useRefreshMe } from '#client/data/use-me.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Button } from '#client/ui/button.tsx';
import { Hint } from '#client/ui/layout.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { OrderSummary } from '#client/widgets/billing/order-summary.tsx';
import { Failure } from '#client/widgets/site/failure.tsx';
import { LoginLinks } from '#client/widgets/site/login-frame.tsx';
import { SupportLink } from '#client/widgets/site/support-link.tsx';
import type { Order } from '#domain/billing/order.ts';

const repurchase = v.object({ payment_url: v.nullable(v.string()) });

interface PendingOrderProps {
  order: Order;
  onChangeMethod: () => void;
}

export function PendingOrder({ order, onChangeMethod }: PendingOrderProps): ReactElement {
  const { api } = useWorkspace();
  const refreshMe = useRefreshMe();
  const byCard = order.paymentMethod === 'card';

  const pay = useMutation({
    mutationFn: () => api.json('/subscription/order/repurchase', repurchase, { method: 'POST' }),
    onSuccess: ({ payment_url: url }) => (url ? location.assign(url) : refreshMe()),
  });
  const withdraw = useMutation({
    mutationFn: () =>
      api.json(`/subscription/order/${order.id}`, v.object({}), { method: 'DELETE' }),
    onSettled: refreshMe,
  });
  const busy = pay.isPending || withdraw.isPending;

  return (
    <>
      <Notice icon={Hourglass}>
        <OrderSummary order={order} />
        <p>
          {byCard ? (
            <Trans>Payment not processed yet. If you have just paid, it is being confirmed.</Trans>
          ) : (
            <Trans>We have your order and are checking it.</Trans>
          )}
        </p>
      </Notice>
      <Hint>
        <Trans>You will get a mail, and this screen moves on by itself.</Trans>
      </Hint>
      <Failure error={lastError(pay, withdraw)} />
      {byCard && (
        <Button variant="primary" icon={CreditCard} disabled={busy} onClick={() => pay.mutate()}>
          <Trans>Complete the payment</Trans>
        </Button>
      )}
      <Button onClick={onChangeMethod}>
        <Trans>Change payment method</Trans>
      </Button>
      <Button variant="quiet" disabled={busy} onClick={() => withdraw.mutate()}>
        <Trans>Withdraw the order</Trans>
      </Button>
      <LoginLinks>
        <SupportLink />
      </LoginLinks>
    </>
  );
}

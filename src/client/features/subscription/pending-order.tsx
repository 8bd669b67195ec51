import { Trans } from '@lingui/react/macro';
import { CreditCard, Hourglass } from 'lucide-react';
import type { ReactElement } from 'react';
import * as v from 'valibot';
import { useCall } from '#client/data/use-call.ts';
import { useRefreshMe } from '#client/data/use-me.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Button } from '#client/ui/button.tsx';
import { Hint } from '#client/ui/layout.tsx';
import { ErrorList, Notice } from '#client/ui/notice.tsx';
import { DoorLinks } from '#client/widgets/shell/front-door.tsx';
import { OrderSummary } from '#client/widgets/site/order-summary.tsx';
import { SupportLink } from '#client/widgets/site/support-link.tsx';
import type { Order } from '#domain/subscription/order.ts';

const repurchase = v.object({ payment_url: v.nullable(v.string()) });

interface PendingOrderProps {
  order: Order;
  onChangeMethod: () => void;
}

export function PendingOrder({ order, onChangeMethod }: PendingOrderProps): ReactElement {
  const { api } = useWorkspace();
  const refreshMe = useRefreshMe();
  const call = useCall();
  const byCard = order.paymentMethod === 'card';

  const pay = (): void =>
    call.run(async () => {
      const reply = await api.json('/subscription/order/repurchase', repurchase, {
        method: 'POST',
      });
      if (reply.payment_url) location.assign(reply.payment_url);
      else await refreshMe();
    });
  const withdraw = (): void =>
    call.run(() =>
      api
        .json(`/subscription/order/${order.id}`, v.object({}), { method: 'DELETE' })
        .finally(refreshMe),
    );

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
      {call.lines && <ErrorList lines={call.lines} />}
      {byCard && (
        <Button variant="primary" icon={CreditCard} disabled={call.busy} onClick={pay}>
          <Trans>Complete the payment</Trans>
        </Button>
      )}
      <Button onClick={onChangeMethod}>
        <Trans>Change payment method</Trans>
      </Button>
      <Button variant="quiet" disabled={call.busy} onClick={withdraw}>
        <Trans>Withdraw the order</Trans>
      </Button>
      <DoorLinks>
        <SupportLink />
      </DoorLinks>
    </>
  );
}

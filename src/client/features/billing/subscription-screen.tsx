import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { Link, useSearch } from '@tanstack/react-router';
import { FileDown } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { saveUnsentFile } from '#client/data/unsent-file.ts';
import { useMe, usePortalAccess } from '#client/data/use-me.ts';
import { useSync } from '#client/data/use-sync.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Button } from '#client/ui/button.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { Redirect } from '#client/ui/redirect.tsx';
import { RedeemButton } from '#client/widgets/billing/redeem-button.tsx';
import { LoginLinks, LoginFrame } from '#client/widgets/site/login-frame.tsx';
import { OrderForm } from './order-form.tsx';
import { PendingOrder } from './pending-order.tsx';
import { TrialOffer } from './trial-offer.tsx';

function WaitingChanges(): ReactElement | null {
  const workspace = useWorkspace();
  const changes = useSync().waiting.length;
  if (!changes) return null;
  const save = (
    <Button icon={FileDown} onClick={() => saveUnsentFile(workspace)}>
      <Trans>Save to a file</Trans>
    </Button>
  );
  return (
    <Notice actions={save}>
      <Plural
        value={changes}
        one="# change waits on this device, and is sent when you renew."
        other="# changes wait on this device, and are sent when you renew."
      />
    </Notice>
  );
}

export function SubscriptionScreen(): ReactElement {
  const { t } = useLingui();
  const { renew } = useSearch({ from: '/_user/subscription' });
  const { subscription, pendingOrder, rejectedOrder, trialOffered } = useMe();
  const hasAccess = usePortalAccess();
  const [endAtFirst] = useState(subscription?.endDate);
  const [changing, setChanging] = useState<string>();
  if (hasAccess && (!renew || subscription?.endDate !== endAtFirst)) {
    return <Redirect to="/portal" />;
  }

  const pending = pendingOrder?.id === changing ? undefined : pendingOrder;
  const [running, ended] = subscription?.isTrial
    ? [t`Choose your subscription`, t`Your free trial has ended`]
    : [t`Renew your subscription`, t`Your subscription has ended`];
  const title = hasAccess ? running : subscription ? ended : t`Choose your subscription`;
  return (
    <LoginFrame title={pending ? t`Your order is pending` : title} wide>
      {!hasAccess && <WaitingChanges />}
      {!hasAccess && subscription && !pending && (
        <p>
          <Trans>Your work is kept. Subscribe to go on with it, or export it below.</Trans>
        </p>
      )}
      {trialOffered && <TrialOffer days={trialOffered} />}
      <RedeemButton />
      {rejectedOrder && (
        <Notice tone="warning">
          <p>
            <Trans>We could not approve your order, for this reason:</Trans>
          </p>
          <strong dir="auto">{rejectedOrder.reason}</strong>
        </Notice>
      )}
      {pending ? (
        <PendingOrder order={pending} onChangeMethod={() => setChanging(pending.id)} />
      ) : (
        <OrderForm replacing={pendingOrder ?? undefined} onKeep={() => setChanging(undefined)} />
      )}
      <LoginLinks>
        {hasAccess ? (
          <Link to="/portal">
            <Trans>Back To Home Page</Trans>
          </Link>
        ) : (
          <>
            <Link to="/data">
              <Trans>Export or delete your data</Trans>
            </Link>
            {subscription && (
              <Link to="/data" hash="sharing">
                <Trans>What you share</Trans>
              </Link>
            )}
          </>
        )}
      </LoginLinks>
    </LoginFrame>
  );
}

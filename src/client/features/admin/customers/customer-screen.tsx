import { Trans, useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { useParams } from '@tanstack/react-router';
import { LogOut, Mail } from 'lucide-react';
import type { ReactElement } from 'react';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { formatMoment } from '#client/i18n/format.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import { Card, Hint, Row, Rows, Stack } from '#client/ui/layout.tsx';
import { Badge } from '#client/ui/notice.tsx';
import { Page } from '#client/ui/page.tsx';
import { DeviceList } from '#client/widgets/accounts/device-list.tsx';
import { OrderSummary } from '#client/widgets/billing/order-summary.tsx';
import { Failure } from '#client/widgets/site/failure.tsx';
import { LoadState } from '#client/widgets/site/load-state.tsx';
import { type CustomerDetails, customerDetails } from '#domain/admin/customer.ts';
import { orderStatusLabels } from '#domain/billing/order-statuses.ts';
import styles from '../admin.module.css';
import { BackLink } from '../back-link.tsx';
import { SubscriptionCard } from './subscription-card.tsx';
import { useCustomerChange } from './use-customer-change.ts';

interface CardProps {
  customer: CustomerDetails;
}

function AccountCard({ customer }: CardProps): ReactElement {
  const { t } = useLingui();
  const { email, phone, country } = customer;
  const when = formatMoment(Date.parse(customer.createdAt), useLocale());
  const mailLink = useCustomerChange(customer.id, t`The link is on its way to ${email}.`);
  return (
    <Card>
      <h2>
        <Trans>Account</Trans>
      </h2>
      <Stack tight>
        <p className={styles.parts}>
          {[email, phone, country].map(
            (part) =>
              part && (
                <span key={part}>
                  <bdi>{part}</bdi>
                </span>
              ),
          )}
        </p>
        <Hint>
          <Trans>Joined on {when}</Trans>
        </Hint>
      </Stack>
      <Failure error={mailLink.error} />
      <Row>
        <Button
          icon={Mail}
          disabled={mailLink.isPending}
          onClick={() => mailLink.mutate({ path: 'autologin', method: 'POST' })}
        >
          <Trans>Mail a login link</Trans>
        </Button>
      </Row>
    </Card>
  );
}

function DevicesCard({ customer: { id, devices } }: CardProps): ReactElement {
  const { t } = useLingui();
  const logOut = useCustomerChange(id, t`Logged out. Unsent changes stay on the device.`);
  return (
    <Card>
      <h2>
        <Trans>Devices</Trans>
      </h2>
      {devices.length ? (
        <DeviceList
          devices={devices}
          busy={logOut.isPending}
          onLogOut={(one) => logOut.mutate({ path: `devices/${one}`, method: 'DELETE' })}
        />
      ) : (
        <Hint>
          <Trans>No device is logged in.</Trans>
        </Hint>
      )}
      <Failure error={logOut.error} />
      {devices.length > 1 && (
        <Row>
          <Button
            icon={LogOut}
            disabled={logOut.isPending}
            onClick={() => logOut.mutate({ path: 'devices', method: 'DELETE' })}
          >
            <Trans>Log all devices out</Trans>
          </Button>
        </Row>
      )}
    </Card>
  );
}

function OrdersCard({ customer: { orders } }: CardProps): ReactElement {
  const { t, i18n } = useLingui();
  const locale = useLocale();
  return (
    <Card>
      <h2>{t`Orders`}</h2>
      {orders.length ? (
        <Rows>
          {orders.map((order) => (
            <li key={order.id}>
              <div className={styles.grow}>
                <OrderSummary order={order} />
                <Hint>{formatMoment(Date.parse(order.createdAt), locale)}</Hint>
              </div>
              <Badge>{i18n._(orderStatusLabels[order.status])}</Badge>
            </li>
          ))}
        </Rows>
      ) : (
        <Hint>{t`No orders here`}</Hint>
      )}
    </Card>
  );
}

export function CustomerScreen(): ReactElement {
  const { t } = useLingui();
  const { api } = useWorkspace();
  const { id } = useParams({ from: '/_user/_shell/admin/customers/$id' });
  const read = useQuery({
    queryKey: ['customer', id],
    queryFn: () => api.json(`/admin/customers/${encodeURIComponent(id)}`, customerDetails),
    staleTime: 0,
  });
  const customer = read.data;
  return (
    <>
      <BackLink to="/admin/customers">{t`Customers`}</BackLink>
      <Page title={customer?.name ?? t`Customers`} heading={customer && <bdi>{customer.name}</bdi>}>
        {(!customer || read.error) && <LoadState read={read} />}
        {customer && (
          <div className={styles.cards}>
            <AccountCard customer={customer} />
            <SubscriptionCard customer={customer} />
            <DevicesCard customer={customer} />
            <OrdersCard customer={customer} />
          </div>
        )}
      </Page>
    </>
  );
}

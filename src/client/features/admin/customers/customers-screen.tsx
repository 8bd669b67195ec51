import { Trans, useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { Card, Hint, Rows } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { Select } from '#client/ui/select.tsx';
import { useSettled } from '#client/ui/use-settled.ts';
import { SearchBox } from '#client/widgets/catalogue/search-box.tsx';
import { customer, CUSTOMERS_PER_PAGE, subscriptionFilter } from '#domain/admin/customer.ts';
import styles from '../admin.module.css';
import { ExportButton } from '../export-button.tsx';
import { Paged } from '../paged.tsx';
import { StatusBadge } from './status-badge.tsx';
import { useCustomerFilter } from './use-customer-filter.ts';

export function CustomersScreen(): ReactElement {
  const { t } = useLingui();
  const [filter, setFilter] = useCustomerFilter();
  const search = useSettled(filter.search, 300);
  const labels = {
    any: t`All accounts`,
    active: t`Subscribed`,
    trial: t`On a free trial`,
    ending: t`Ending in the next 30 days`,
    ended: t`Subscription ended`,
    never: t`Not subscribed`,
  };
  const empty = (
    <EmptyState icon={SearchX} title={t`No customer matches`}>
      <Trans>Try part of a name, an e-mail address or a phone number.</Trans>
    </EmptyState>
  );
  const exportPath = `/admin/customers/export?${new URLSearchParams(filter)}`;
  return (
    <Page title={t`Customers`} actions={<ExportButton path={exportPath} name={t`Customers`} />}>
      <div className={styles.pair}>
        <SearchBox
          label={t`Name, e-mail or phone`}
          query={filter.search}
          onChange={(text) => setFilter({ ...filter, search: text })}
        />
        <Select
          label={t`Subscription`}
          hideLabel
          value={filter.subscription}
          onChange={({ target }) => setFilter({ ...filter, subscription: target.value })}
        >
          {subscriptionFilter.options.map((value) => (
            <option key={value} value={value}>
              {labels[value]}
            </option>
          ))}
        </Select>
      </div>
      <Paged
        name="customers"
        filter={{ ...filter, search }}
        schema={customer}
        perPage={CUSTOMERS_PER_PAGE}
        empty={empty}
      >
        {(customers) => (
          <Card>
            <Rows>
              {customers.map((each) => (
                <li key={each.id}>
                  <Link to="/admin/customers/$id" params={{ id: each.id }} className={styles.grow}>
                    <strong>
                      <bdi>{each.name}</bdi>
                    </strong>
                    <Hint>
                      <bdi dir="ltr">{each.email}</bdi>
                    </Hint>
                  </Link>
                  <StatusBadge customer={each} />
                </li>
              ))}
            </Rows>
          </Card>
        )}
      </Paged>
    </Page>
  );
}

import { Trans, useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { DateText } from '#client/i18n/date-text.tsx';
import { formatNumber } from '#client/i18n/format-number.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { ButtonLink } from '#client/ui/button.tsx';
import { Card, Columns, Hint, Rows } from '#client/ui/layout.tsx';
import { Badge } from '#client/ui/notice.tsx';
import { Page } from '#client/ui/page.tsx';
import { LoadState } from '#client/widgets/site/load-state.tsx';
import { type Overview, overview } from '#domain/admin/overview.ts';
import { formatPrice } from '#domain/billing/money.ts';
import { lastDayOf } from '#domain/billing/term.ts';
import admin from '../admin.module.css';
import { useCustomerFilter } from '../customers/use-customer-filter.ts';
import { RevenueChart, SubscribersChart } from './month-charts.tsx';
import styles from './overview.module.css';

function Totals({ figures }: { figures: Overview }): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const { active, onTrial, ending, revenue } = figures;
  const totals = [
    [t`Active subscribers`, formatNumber(active, locale)],
    [t`On a free trial`, formatNumber(onTrial, locale)],
    [t`Ending in the next 30 days`, formatNumber(ending.count, locale)],
    ...revenue.map(({ currency, net: price }) => [
      t`${currency} in 12 months, after refunds`,
      formatPrice({ price, currency }, locale),
    ]),
  ];
  return (
    <dl className={styles.totals}>
      {totals.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Waiting({ waiting }: Pick<Overview, 'waiting'>): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const queues = [
    ['/admin/orders', t`Orders to decide`, waiting.orders],
    ['/admin/orders', t`Proofs to check`, waiting.proofs],
    ['/admin/feedback', t`Feedback to read`, waiting.feedback],
  ] as const;
  return (
    <Card>
      <h2>{t`Waiting for you`}</h2>
      <Rows>
        {queues.map(([to, label, count]) => (
          <li key={label}>
            <Link to={to} className={admin.grow}>
              {label}
            </Link>
            <Badge tone={count ? 'warning' : undefined}>{formatNumber(count, locale)}</Badge>
          </li>
        ))}
      </Rows>
    </Card>
  );
}

function Ending({ ending: { count, soonest } }: Pick<Overview, 'ending'>): ReactElement {
  const { t } = useLingui();
  const [, setFilter] = useCustomerFilter();
  return (
    <Card>
      <h2>{t`Ending soonest`}</h2>
      {count === 0 && <Hint>{t`No subscription ends in the next 30 days.`}</Hint>}
      {count > 0 && (
        <Rows>
          {soonest.map(({ id, name, endDate }) => (
            <li key={id}>
              <Link to="/admin/customers/$id" params={{ id }} className={admin.grow}>
                <bdi>{name}</bdi>
              </Link>
              <DateText date={lastDayOf(Date.parse(endDate))} />
            </li>
          ))}
        </Rows>
      )}
      {count > soonest.length && (
        <ButtonLink
          to="/admin/customers"
          onClick={() => setFilter({ search: '', subscription: 'ending' })}
        >
          <Trans>Show them all</Trans>
        </ButtonLink>
      )}
    </Card>
  );
}

export function OverviewScreen(): ReactElement {
  const { t } = useLingui();
  const { api } = useWorkspace();
  const read = useQuery({
    queryKey: ['overview'],
    queryFn: ({ signal }) => api.json('/admin/overview', overview, { signal }),
    staleTime: 0,
  });
  const { data } = read;
  return (
    <Page title={t`Overview`}>
      {(!data || read.error) && <LoadState read={read} />}
      {data && (
        <>
          <Totals figures={data} />
          <Columns>
            <Waiting waiting={data.waiting} />
            <SubscribersChart months={data.months} />
            {data.revenue.map(({ currency }) => (
              <RevenueChart key={currency} months={data.months} currency={currency} />
            ))}
            <Ending ending={data.ending} />
          </Columns>
          {data.revenue.length === 0 && <Hint>{t`Revenue shows here once an order is paid.`}</Hint>}
        </>
      )}
    </Page>
  );
}

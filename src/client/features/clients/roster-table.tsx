import { Plural, useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { CardTable, type Column } from '#client/ui/card-table.tsx';
import { Badge } from '#client/ui/notice.tsx';
import { ConflictBadge } from '#client/widgets/documents/conflicts.tsx';
import type { RosterRow } from '#domain/clients/roster-order.ts';
import type { SentOffer } from '#domain/sharing/share.ts';
import styles from './clients.module.css';
import { figures } from './figures.tsx';
import { offersTo } from './use-offers.ts';

function News({ row, offers }: { row: RosterRow; offers: SentOffer[] }): ReactElement | null {
  const { t } = useLingui();
  const count = row.unread;
  const has = (status: SentOffer['status']): boolean =>
    offersTo(row, offers).some((one) => one.status === status);
  if (count > 0) {
    return (
      <Badge tone="info">
        <Plural value={count} one="# new comment" other="# new comments" />
      </Badge>
    );
  }
  if (has('INVITED')) return <Badge>{t`Invited`}</Badge>;
  return has('NEEDS_APPROVAL') ? <Badge>{t`Awaiting acceptance`}</Badge> : null;
}

export function RosterTable({
  rows,
  offers,
}: {
  rows: RosterRow[];
  offers: SentOffer[];
}): ReactElement {
  const { t } = useLingui();
  const columns: Column<RosterRow>[] = [
    {
      heading: t`Name`,
      card: 'title',
      cell: (row) => (
        <div className={styles.who}>
          <Link to="/clients/$id" params={{ id: row.id }} className={styles.name}>
            <bdi>{row.name}</bdi>
          </Link>
          <bdi dir="ltr" className={styles.address}>
            {row.email}
          </bdi>
          <News row={row} offers={offers} />
          {row.record && <ConflictBadge doc={row.record} />}
        </div>
      ),
    },
    ...figures.map(({ label, of }) => ({
      heading: t(label),
      cell(row: RosterRow) {
        const value = of(row);
        return (
          value && (
            <>
              <span aria-hidden className={styles.label}>
                {t(label)}:{' '}
              </span>
              {value}
            </>
          )
        );
      },
    })),
  ];
  return <CardTable label={t`Clients`} columns={columns} rows={rows} keyOf={({ id }) => id} />;
}

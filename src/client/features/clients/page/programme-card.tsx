import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import { EyeOff } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useReader } from '#client/data/use-reader.ts';
import { DateText } from '#client/i18n/date-text.tsx';
import { Card, Hint, Stack } from '#client/ui/layout.tsx';
import { Menu } from '#client/ui/menu.tsx';
import { ShownCount } from '#client/ui/shown-count.tsx';
import { Thread } from '#client/widgets/clients/comments/thread.tsx';
import { PlanProgress } from '#client/widgets/plans/plan-progress.tsx';
import { LeaveDialog } from '#client/widgets/sharing/leave-dialog.tsx';
import type { Programme } from '#domain/clients/roster.ts';
import { overdueIn } from '#domain/clients/standing.ts';
import { OWNER } from '#domain/documents/doer.ts';
import styles from '../clients.module.css';

const MOST_LISTED = 10;

/** How far its client has come, and what is overdue. */
export function ProgrammeFacts({
  plan,
  most = Infinity,
}: {
  plan: Programme;
  most?: number;
}): ReactElement {
  const { t } = useLingui();
  const viewer = { ...useReader(), doer: OWNER };
  const overdue = plan.data.archived ? [] : overdueIn(plan.data, viewer);
  const [listed, total] = [most, overdue.length];
  return (
    <>
      <PlanProgress plan={plan.data} viewer={viewer} />
      {plan.data.archived && <Hint>{t`The client has archived it.`}</Hint>}
      {total > 0 && (
        <Stack tight>
          <h3>{t`Overdue`}</h3>
          <ul aria-label={t`Overdue`}>
            {overdue.slice(0, most).map(({ id, name, repeat, endDate }) => (
              <li key={id} className={styles.head}>
                <bdi>{name}</bdi>
                <Hint>{!repeat && <DateText date={endDate} />}</Hint>
              </li>
            ))}
          </ul>
          <ShownCount listed={listed} total={total} />
        </Stack>
      )}
    </>
  );
}

export function ProgrammeCard({ plan }: { plan: Programme }): ReactElement {
  const { t } = useLingui();
  const [leaving, setLeaving] = useState(false);
  const { name } = plan.data;
  const stop = {
    label: t`Stop following`,
    icon: EyeOff,
    danger: true,
    run: () => setLeaving(true),
  };
  return (
    <Card aria-label={name}>
      <div className={styles.head}>
        <h2>
          <Link to="/content/preparation/salplan/$id" params={{ id: plan.id }}>
            <bdi>{name}</bdi>
          </Link>
        </h2>
        <Menu label={t`Options for ${name}`} items={[stop]} />
      </div>
      <ProgrammeFacts plan={plan} most={MOST_LISTED} />
      <h3>{t`Comments`}</h3>
      <Thread planId={plan.id} />
      {leaving && <LeaveDialog doc={plan} name={name} onClose={() => setLeaving(false)} />}
    </Card>
  );
}

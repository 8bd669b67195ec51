import { plural } from '@lingui/core/macro';
import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { ChartColumn } from 'lucide-react';
import { lazy, type ReactElement, Suspense, useMemo } from 'react';
import { useDocuments } from '#client/data/use-documents.ts';
import { useToday } from '#client/data/use-now.ts';
import { Page } from '#client/ui/page.tsx';
import { Spinner } from '#client/ui/progress.tsx';
import { plans } from '#domain/plans/kind.ts';
import { type Done, sumOf, weeksUpTo } from '#domain/today/weeks.ts';
import { NoPlans } from '../agenda/no-plans.tsx';
import styles from './review.module.css';
import { SlippingCard } from './slipping-card.tsx';

const WeeksChart = lazy(async () => ({ default: (await import('./weeks-chart.tsx')).WeeksChart }));

const WEEKS = 12;

function Figure({ label, points, actions: count }: Done & { label: string }): ReactElement {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        <strong>
          <Plural value={points} one="# point" other="# points" />
        </strong>
      </dd>
      <dd>
        <Plural value={count} one="# action" other="# actions" />
      </dd>
    </div>
  );
}

function NothingYet(): ReactElement {
  const { t } = useLingui();
  return (
    <NoPlans icon={ChartColumn} title={t`Nothing to look back on yet`}>
      <Trans>Once you tick actions in a plan, your weeks take shape here.</Trans>
    </NoPlans>
  );
}

export function ReviewScreen(): ReactElement {
  const { t } = useLingui();
  const today = useToday();
  const all = useDocuments(plans);
  const weeks = useMemo(
    () =>
      weeksUpTo(
        all.map(({ data }) => data),
        today,
        WEEKS,
      ),
    [all, today],
  );
  return (
    <Page
      programme="preparation"
      title={t`Review`}
      intro={t`What you have done, week by week. An action’s points are its weight.`}
    >
      {all.length === 0 ? (
        <NothingYet />
      ) : (
        <>
          <dl className={styles.figures}>
            <Figure label={t`This week`} {...sumOf(weeks.slice(-1))} />
            <Figure label={t`Last week`} {...sumOf(weeks.slice(-2, -1))} />
            <Figure
              label={t`${plural(WEEKS, { one: '# week', other: '# weeks' })}`}
              {...sumOf(weeks)}
            />
          </dl>
          <div className={styles.chart}>
            <Suspense fallback={<Spinner />}>
              <WeeksChart weeks={weeks} />
            </Suspense>
          </div>
          <SlippingCard key={today} today={today} />
        </>
      )}
    </Page>
  );
}

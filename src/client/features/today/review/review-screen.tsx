import { plural } from '@lingui/core/macro';
import { Plural, useLingui } from '@lingui/react/macro';
import { lazy, type ReactElement, Suspense, useMemo } from 'react';
import { useDocuments } from '#client/data/use-documents.ts';
import { useReader } from '#client/data/use-reader.ts';
import { Hint } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { Spinner } from '#client/ui/progress.tsx';
import { plans } from '#domain/plans/kind.ts';
import { type Done, sumOf, weeksUpTo } from '#domain/today/weeks.ts';
import styles from './review.module.css';
import { SlippingCard } from './slipping-card.tsx';
import { WeekReview } from './week-review.tsx';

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

export function ReviewScreen(): ReactElement {
  const { t } = useLingui();
  const reader = useReader();
  const all = useDocuments(plans);
  const weeks = useMemo(() => weeksUpTo(all, reader, WEEKS), [all, reader]);
  return (
    <Page programme="preparation" title={t`Review`}>
      <WeekReview />
      {all.length > 0 && (
        <>
          <SlippingCard />
          <div>
            <h2>{t`Week by week`}</h2>
            <Hint>{t`An action’s points are its weight, or one if it has none.`}</Hint>
          </div>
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
        </>
      )}
    </Page>
  );
}

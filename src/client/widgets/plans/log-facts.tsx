import { Trans } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { formatNumber } from '#client/i18n/format-number.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { amountsOf, isFinished, isMeasured, leadOn, totalOf } from '#domain/plans/log/amounts.ts';
import { currentHabitDay } from '#domain/plans/log/habit-day.ts';
import type { Action } from '#domain/plans/plan.ts';
import type { Viewer } from '#domain/plans/viewer.ts';

interface FactsProps {
  action: Action;
  viewer: Viewer;
}

/** "2 books". */
export function Amount({ value, unit }: { value: number; unit?: string | null }): ReactElement {
  const number = formatNumber(value, useLocale());
  return <bdi>{unit ? `${number} ${unit}` : number}</bdi>;
}

/** "3 of 24 books". */
export function AmountOf({ value, action }: { value: number; action: Action }): ReactElement {
  const done = formatNumber(value, useLocale());
  const target = <Amount value={action.quantity ?? 0} unit={action.unit} />;
  return (
    <span>
      <Trans>
        {done} of {target}
      </Trans>
    </span>
  );
}

export function Pace({ action, viewer }: FactsProps): ReactElement | null {
  const lead = isFinished(action) ? undefined : leadOn(action, viewer.today);
  if (lead === undefined) return null;
  const amount = <Amount value={Math.abs(lead)} unit={action.unit} />;
  return (
    <span>
      {lead === 0 && <Trans>On pace</Trans>}
      {lead > 0 && <Trans>{amount} ahead</Trans>}
      {lead < 0 && <Trans>{amount} behind</Trans>}
    </span>
  );
}

/** How a habit stands today, or a measured action against its target. */
export function LogFacts({ action, viewer }: FactsProps): ReactElement | null {
  if (!action.repeat) {
    if (!isMeasured(action)) return null;
    return (
      <>
        <AmountOf value={totalOf(action).total} action={action} />
        <Pace action={action} viewer={viewer} />
      </>
    );
  }
  const { date, state, quota } = currentHabitDay(action, viewer);
  const { done = 0, times = 0, per } = quota ?? {};
  return (
    <>
      {state === 'skipped' && (
        <span>
          <Trans>Skipped</Trans>
        </span>
      )}
      {isMeasured(action) && (
        <AmountOf value={amountsOf(action, viewer.doer)?.get(date) ?? 0} action={action} />
      )}
      {per && (
        <span>
          {per === 'week' ? (
            <Trans>
              {done} of {times} this week
            </Trans>
          ) : (
            <Trans>
              {done} of {times} this month
            </Trans>
          )}
        </span>
      )}
    </>
  );
}

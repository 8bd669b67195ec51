import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { Bell } from 'lucide-react';
import type { ReactElement } from 'react';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { formatDigits } from '#client/i18n/format-number.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { LogFacts } from '#client/widgets/plans/log-facts.tsx';
import { useOwnerName } from '#client/widgets/sharing/use-owner-name.ts';
import { type CalendarDate, daysBetween } from '#domain/calendar-date.ts';
import { isBuiltIn } from '#domain/documents/kind.ts';
import { isFinished, isMeasured } from '#domain/plans/log/amounts.ts';
import { repeatText } from '#domain/plans/schedules/repeat-text.ts';
import type { Viewer } from '#domain/plans/viewer.ts';
import type { Placed } from '#domain/today/agenda.ts';
import { dayName } from '../day-name.ts';
import styles from './agenda.module.css';

/** A day of the week says more than a count of days. */
const NAMED_DAYS = 7;

function Due({ date, today }: { date: CalendarDate; today: CalendarDate }): ReactElement {
  if (date === today) return <Trans>Due today</Trans>;
  const days = Math.abs(daysBetween(today, date));
  if (date < today)
    return <Plural value={days} one="Was due yesterday" other="Was due # days ago" />;
  if (days > 1 && days <= NAMED_DAYS) return <>{dayName(date, today)}</>;
  return <Plural value={days} one="Due tomorrow" other="Due in # days" />;
}

interface RowFactsProps {
  item: Placed;
  viewer: Viewer;
  /** The day that the list is for, which its rows need not repeat. */
  on: CalendarDate | undefined;
  namesPlan: boolean;
}

/** The small line under an action's name. */
export function RowFacts({ item, viewer, on, namesPlan }: RowFactsProps): ReactElement {
  const { t, i18n } = useLingui();
  const locale = useLocale();
  const { plan, action, day } = item;
  const { userId } = useWorkspace().account;
  const name = useOwnerName(plan.access?.owner);
  const { weight, executor, remindAt, startDate } = action;
  const { today } = viewer;
  const hasTime = isMeasured(action) && (action.endDate ?? today) >= today && on === today;
  const due = action.repeat ? day?.date : !isFinished(action) && !hasTime && action.endDate;
  const isAhead = Boolean(action.repeat) && (!day || day.date > today);
  const start = !day && startDate && startDate > today && startDate !== action.endDate && startDate;
  const begins = start && dayName(start, today);
  return (
    <small className={styles.facts}>
      {begins && <span>{start === on ? t`Begins` : t`Begins: ${begins}`}</span>}
      {due && due !== on && (
        <span data-late={due < today}>
          <Due date={due} today={today} />
        </span>
      )}
      {remindAt && (
        <span className={styles.time}>
          <Bell role="img" aria-label={t`Reminder`} /> {formatDigits(remindAt, locale)}
        </span>
      )}
      {isAhead ? (
        <span>{day?.state === 'skipped' ? t`Skipped` : repeatText(action, i18n)}</span>
      ) : (
        <LogFacts action={action} viewer={viewer} />
      )}
      {!action.repeat && weight !== null && (
        <span>
          <Trans>Weight {weight}</Trans>
        </span>
      )}
      {namesPlan && <bdi>{isBuiltIn(plan) ? t`Inbox` : plan.data.name}</bdi>}
      {plan.ownerId !== userId && (
        <span>
          <Trans>
            Shared by <bdi>{name}</bdi>
          </Trans>
        </span>
      )}
      {executor && <bdi>{executor}</bdi>}
    </small>
  );
}

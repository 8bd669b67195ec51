import { Trans, useLingui } from '@lingui/react/macro';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { Plus } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { useReader } from '#client/data/use-reader.ts';
import {
  formatDays,
  formatHijriDay,
  formatHijriMonths,
  formatMonth,
} from '#client/i18n/format-date.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { IconButton } from '#client/ui/button.tsx';
import { Choice } from '#client/ui/choice.tsx';
import { Card, Columns, Hint } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import type { CalendarDate } from '#domain/calendar-date.ts';
import { dateOf, dayOf, gregorian, weekOf } from '#domain/plans/schedules/calendars.ts';
import { type UpcomingDay, upcomingDays } from '#domain/today/upcoming.ts';
import { AgendaGroup, AgendaList, MORE_ROWS } from '../agenda/agenda-list.tsx';
import type { AgendaRowProps } from '../agenda/agenda-row.tsx';
import { useRowTools } from '../agenda/use-row-tools.tsx';
import { DayGrid } from '../calendar/day-grid.tsx';
import { Pager } from '../calendar/pager.tsx';
import { dayName } from '../day-name.ts';
import { QuickAddDialog } from '../quick-add/quick-add-dialog.tsx';
import { type ShownPlan, useShownPlans } from '../use-shown-plans.ts';
import styles from './upcoming.module.css';

interface DayProps extends Pick<AgendaRowProps, 'reader' | 'tools'> {
  date: CalendarDate;
  day: UpcomingDay<ShownPlan> | undefined;
  onAdd: (date: CalendarDate) => void;
}

function Day({ date, day, onAdd, ...row }: DayProps): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const [most, setMost] = useState(MORE_ROWS);
  const { items = [], daily = [] } = day ?? {};
  const name = dayName(date, row.reader.today);
  const habits = new Intl.ListFormat(locale).format(daily.map((one) => `\u2068${one.name}\u2069`));
  const add = (
    <IconButton
      icon={Plus}
      label={t`Add an action: ${name}`}
      aria-haspopup="dialog"
      onClick={() => onAdd(date)}
    />
  );
  return (
    <AgendaGroup title={name} hint={formatHijriDay(date, locale)} action={add}>
      <AgendaList
        label={name}
        items={items.slice(0, most)}
        total={items.length}
        on={date}
        onMore={() => setMost(most + MORE_ROWS)}
        {...row}
      />
      {items.length === 0 && (
        <Hint className={styles.note}>
          {daily.length > 0 ? t`Only your daily habits` : t`Nothing planned`}
        </Hint>
      )}
      {items.length > 0 && daily.length > 0 && (
        <Hint className={styles.note}>
          <Trans>And every day: {habits}</Trans>
        </Hint>
      )}
    </AgendaGroup>
  );
}

/** Seven days from the chosen one, or its month. Both are in the address, so Back returns to them. */
export function UpcomingScreen(): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const reader = useReader();
  const plans = useShownPlans();
  const { tools, kept, dialog } = useRowTools();
  const [adding, setAdding] = useState<CalendarDate>();
  const { view = 'week', day = '' } = useSearch({ from: '/_user/_shell/_member/upcoming' });
  const navigate = useNavigate({ from: '/upcoming' });
  const chosen = day > reader.today ? day : reader.today;
  const span = view === 'month' ? gregorian(dayOf(chosen)) : { first: dayOf(chosen), length: 7 };
  const first = Math.max(span.first, dayOf(reader.today));
  const last = span.first + span.length - 1;
  // A month runs on to the end of its last week.
  const end = view === 'month' ? weekOf(last, reader.weekStart).first + 6 : last;
  const [from, to] = [dateOf(first), dateOf(end)];
  const days = useMemo(
    () => upcomingDays(plans, reader, [from, to], kept),
    [plans, reader, from, to, kept],
  );
  const show = (search: { view: typeof view; day: CalendarDate }): void =>
    void navigate({ search, replace: true, resetScroll: false });
  const earlier = view === 'month' ? gregorian(span.first - 1).first : span.first - 7;
  const pager = (
    <Pager
      title={view === 'month' ? formatMonth(chosen, locale) : formatDays(from, to, locale)}
      hint={formatHijriMonths(dateOf(span.first), dateOf(last), locale)}
      onEarlier={from > reader.today && (() => show({ view, day: dateOf(earlier) }))}
      onLater={() => show({ view, day: dateOf(last + 1) })}
    />
  );
  const dayAt = (date: CalendarDate): ReactElement => (
    <Day key={date} day={days.get(date)} onAdd={setAdding} {...{ date, reader, tools }} />
  );
  const views = (
    <Choice
      label={t`View`}
      hideLabel
      value={view}
      options={[
        { value: 'week', label: t`Week` },
        { value: 'month', label: t`Month` },
      ]}
      onChange={(view) => show({ view, day: chosen })}
    />
  );
  return (
    <Page title={t`Upcoming`} actions={views}>
      {view === 'month' ? (
        <Columns>
          <Card className={styles.month}>
            {pager}
            <DayGrid
              span={{ first: span.first, length: end - span.first + 1 }}
              chosen={chosen}
              showsHijri
              countOn={(date) => days.get(date)?.items.length ?? 0}
              onChoose={(day) => show({ view, day })}
            />
          </Card>
          {dayAt(chosen)}
        </Columns>
      ) : (
        <div className={styles.week}>
          {pager}
          {Array.from({ length: 7 }, (_, at) => dayAt(dateOf(first + at)))}
        </div>
      )}
      {adding && <QuickAddDialog date={adding} onClose={() => setAdding(undefined)} />}
      {dialog}
    </Page>
  );
}

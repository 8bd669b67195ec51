import { Trans, useLingui } from '@lingui/react/macro';
import { useLocation, useNavigate, useSearch } from '@tanstack/react-router';
import { ChartColumn, ChevronDown, NotebookPen } from 'lucide-react';
import { type ReactElement, useLayoutEffect, useState } from 'react';
import { useBuiltIn } from '#client/data/use-documents.ts';
import { useToday } from '#client/data/use-now.ts';
import { Button, ButtonLink } from '#client/ui/button.tsx';
import { Card, Columns } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { NoDocuments } from '#client/widgets/documents/no-documents.tsx';
import { addDays, type CalendarDate, isCalendarDate } from '#domain/calendar-date.ts';
import { isWritten, type JournalDay, type JournalWeek } from '#domain/today/journal/journal.ts';
import { journal } from '#domain/today/journal/kind.ts';
import { Pager } from '../calendar/pager.tsx';
import { dayName } from '../day-name.ts';
import { DayEditor } from './day-editor.tsx';
import { EntryList } from './entry-list.tsx';

const ENTRIES = 30;

/** A review is listed after the last day of its week. */
function placeOf(entry: JournalDay | JournalWeek): string {
  return 'mood' in entry ? entry.date : `${addDays(entry.date, 6)}+`;
}

export function JournalScreen(): ReactElement {
  const { t } = useLingui();
  const today = useToday();
  const { data, conflicts } = useBuiltIn(journal);
  const navigate = useNavigate();
  // The day on which she opened it, so that midnight does not take the page from under her.
  const [opened] = useState(today);
  const { day: date = opened } = useSearch({ from: '/_user/_shell/_member/journal' });
  const [most, setMost] = useState(ENTRIES);
  const entries = [...data.days, ...data.weeks]
    .filter((entry) => isWritten(entry) || conflicts.some(({ partId }) => partId === entry.id))
    .sort((a, b) => (placeOf(a) < placeOf(b) ? 1 : -1));

  // A search or the Sync screen names an entry by its id.
  const hash = useLocation({ select: ({ hash }) => hash });
  const sought = entries.find(({ id }) => id === hash);
  useLayoutEffect(() => {
    if (!sought) return;
    const { date } = sought;
    if ('mood' in sought) void navigate({ to: '/journal', search: { day: date }, replace: true });
    else void navigate({ to: '/review', search: { week: addDays(date, 3) }, replace: true });
  }, [sought, navigate]);

  const show = (day: CalendarDate): void =>
    void navigate({ to: '/journal', search: { day }, replace: true, resetScroll: false });
  const review = (
    <ButtonLink to="/review" variant="quiet" icon={ChartColumn}>
      <Trans>Weekly review</Trans>
    </ButtonLink>
  );
  return (
    <Page title={t`Journal`} intro={t`Only you can read it.`} actions={review}>
      <Columns>
        <Card aria-label={dayName(date, today)}>
          <Pager
            title={dayName(date, today)}
            onEarlier={() => show(addDays(date, -1))}
            onLater={date < today && (() => show(addDays(date, 1)))}
          />
          <DayEditor date={date} />
          <TextField
            label={t`Go to a day`}
            type="date"
            dir="ltr"
            max={today}
            value={date}
            onChange={({ target }) => isCalendarDate(target.value) && show(target.value)}
          />
        </Card>
        {entries.length === 0 ? (
          <NoDocuments icon={NotebookPen} title={t`Nothing written yet`}>
            <Trans>One line each evening is enough. Your days will gather here.</Trans>
          </NoDocuments>
        ) : (
          <Card aria-label={t`What you have written`}>
            <EntryList entries={entries.slice(0, most)} />
            {entries.length > most && (
              <Button variant="quiet" icon={ChevronDown} onClick={() => setMost(most + ENTRIES)}>
                <Trans>Show more</Trans>
              </Button>
            )}
          </Card>
        )}
      </Columns>
    </Page>
  );
}

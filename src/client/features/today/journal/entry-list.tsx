import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import { ChartColumn } from 'lucide-react';
import type { ReactElement } from 'react';
import { useBuiltIn } from '#client/data/use-documents.ts';
import { useToday } from '#client/data/use-now.ts';
import { formatDays } from '#client/i18n/format-date.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Badge } from '#client/ui/notice.tsx';
import { addDays } from '#domain/calendar-date.ts';
import type { JournalDay, JournalWeek } from '#domain/today/journal/journal.ts';
import { journal } from '#domain/today/journal/kind.ts';
import { dayName } from '../day-name.ts';
import styles from './journal.module.css';
import { moodLooks } from './moods.ts';

function DayLink({ day: { date, text, mood } }: { day: JournalDay }): ReactElement {
  const { t } = useLingui();
  const [label, Icon] = mood ? moodLooks[mood] : [];
  return (
    <Link to="/journal" search={{ day: date }}>
      <strong>
        {dayName(date, useToday())}
        {label && Icon && <Icon role="img" aria-label={t(label)} />}
      </strong>
      {text && <p dir="auto">{text}</p>}
    </Link>
  );
}

function WeekLink({ week }: { week: JournalWeek }): ReactElement {
  const { t } = useLingui();
  const days = formatDays(week.date, addDays(week.date, 6), useLocale());
  const text = week.wentWell ?? week.wasHard ?? week.willChange ?? week.firstPriority;
  return (
    <Link to="/review" search={{ week: addDays(week.date, 3) }}>
      <strong>
        {t`Weekly review: ${days}`} <ChartColumn />
      </strong>
      {text && <p dir="auto">{text}</p>}
    </Link>
  );
}

/** Days and weekly reviews, each leading to where it is written. */
export function EntryList({ entries }: { entries: (JournalDay | JournalWeek)[] }): ReactElement {
  const { t } = useLingui();
  const contested = new Set(useBuiltIn(journal).conflicts.map(({ partId }) => partId));
  return (
    <ul className={styles.entries}>
      {entries.map((entry) => (
        <li key={entry.id}>
          {'mood' in entry ? <DayLink day={entry} /> : <WeekLink week={entry} />}
          {contested.has(entry.id) && <Badge tone="warning">{t`Two versions`}</Badge>}
        </li>
      ))}
    </ul>
  );
}

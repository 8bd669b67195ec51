import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { Check, ChevronDown } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { newId } from '#client/data/device.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { useBuiltIn, useDocuments } from '#client/data/use-documents.ts';
import { useReader } from '#client/data/use-reader.ts';
import { formatDays } from '#client/i18n/format-date.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import { Card, Columns, Hint, Stack } from '#client/ui/layout.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { DocumentField } from '#client/widgets/documents/document-field.tsx';
import { DocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { Amount } from '#client/widgets/plans/log-facts.tsx';
import { addDays, type CalendarDate } from '#domain/calendar-date.ts';
import { plans } from '#domain/plans/kind.ts';
import { writeWeek } from '#domain/today/journal/commands.ts';
import {
  isWritten,
  type JournalWeek,
  priorities,
  prioritiesFor,
  questions,
  reviewsOf,
  weekFields,
} from '#domain/today/journal/journal.ts';
import { journal, journalFields } from '#domain/today/journal/kind.ts';
import { doneInWeek, firstDayOfWeek, weekToReview } from '#domain/today/weeks.ts';
import { Pager } from '../calendar/pager.tsx';
import { EntryList } from '../journal/entry-list.tsx';
import { FocusDeeds } from './focus-deeds.tsx';
import styles from './review.module.css';

const FIRST_ROWS = 10;

function Deeds({ first }: { first: CalendarDate }): ReactElement {
  const { t } = useLingui();
  const { userId } = useReader();
  const all = useDocuments(plans);
  const done = useMemo(() => doneInWeek(all, userId, first), [all, userId, first]);
  const [most, setMost] = useState(FIRST_ROWS);
  if (done.length === 0) return <Hint>{t`Nothing was ticked in this week.`}</Hint>;
  return (
    <>
      <ul aria-label={t`What you did`} className={styles.deeds}>
        {done.slice(0, most).map(({ action, times, amount }) => (
          <li key={action.id}>
            <Check />
            <bdi>{action.name}</bdi>
            <small>
              {amount > 0 && <Amount value={amount} unit={action.unit} />}
              {amount === 0 && action.repeat && <Plural value={times} one="# day" other="# days" />}
            </small>
          </li>
        ))}
      </ul>
      {done.length > most && (
        <Button variant="quiet" icon={ChevronDown} onClick={() => setMost(most * 5)}>
          <Trans>Show more</Trans>
        </Button>
      )}
    </>
  );
}

interface AnswersProps {
  first: CalendarDate;
  /** Undefined until she has written anything. */
  review: JournalWeek | undefined;
  /** Names its drafts, which must not change when the review gets its id. */
  holderId: string;
}

function Answers({ first, review, holderId }: AnswersProps): ReactElement {
  const { t } = useLingui();
  const { submit } = useCommands();
  const fieldOf = (field: keyof typeof weekFields, type: 'long' | 'text'): ReactElement => (
    <DocumentField
      key={field}
      {...{ type, holderId, field }}
      label={t(journalFields[field])}
      value={review?.[field] ?? null}
      schema={weekFields[field]}
      onSave={(text, was) =>
        submit(writeWeek, { id: review?.id ?? newId(), date: first, [field]: text, was })
      }
    />
  );
  return (
    <Card aria-label={t`Weekly review`}>
      <h2>{t`Three questions`}</h2>
      {questions.map((field) => fieldOf(field, 'long'))}
      <div>
        <h2>{t`Next week’s priorities`}</h2>
        <Hint>{t`They stay in sight on Today all through that week.`}</Hint>
      </div>
      {priorities.map((field) => fieldOf(field, 'text'))}
      {review && <Conflicts of={review} />}
    </Card>
  );
}

/** One week: what she did and wrote in it, three questions, and the next one's priorities. */
export function WeekReview(): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const reader = useReader();
  const doc = useBuiltIn(journal);
  const navigate = useNavigate({ from: '/review' });
  // The week with which it opened, so that midnight does not take the page from under her.
  const [opened] = useState(() => weekToReview(reader));
  const { week = opened } = useSearch({ from: '/_user/_shell/_member/review' });
  const first = firstDayOfWeek(week, reader.weekStart);
  const last = addDays(first, 6);
  const [review, ...others] = reviewsOf(doc.data, first);
  const aims = prioritiesFor(doc.data, first);
  const days = doc.data.days
    .filter((day) => day.date >= first && day.date <= last && isWritten(day))
    .sort((a, b) => a.date.localeCompare(b.date));
  const show = (by: number) => (): void =>
    void navigate({ search: { week: addDays(first, by) }, replace: true, resetScroll: false });
  return (
    <Stack>
      <Pager
        title={formatDays(first, last, locale)}
        onEarlier={show(-7)}
        onLater={last < reader.today && show(7)}
      />
      <DocumentScope key={first} doc={doc}>
        <Columns>
          <Card aria-label={t`What you did`}>
            <h2>{t`What you did`}</h2>
            <Deeds first={first} />
            <FocusDeeds first={first} last={last} />
            {aims.length > 0 && (
              <div>
                <h3>{t`Your priorities were`}</h3>
                {aims.map((text, at) => (
                  <p key={at}>
                    <bdi>{text}</bdi>
                  </p>
                ))}
              </div>
            )}
            {days.length > 0 && (
              <div>
                <h3>{t`From your journal`}</h3>
                <EntryList entries={days} />
              </div>
            )}
          </Card>
          <Answers first={first} review={review} holderId={`week-${first}`} />
          {others.map((other) => (
            <Answers key={other.id} first={first} review={other} holderId={other.id} />
          ))}
        </Columns>
      </DocumentScope>
    </Stack>
  );
}

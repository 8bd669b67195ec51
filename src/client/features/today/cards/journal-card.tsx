import { useLingui } from '@lingui/react/macro';
import { NotebookPen } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useBuiltIn } from '#client/data/use-documents.ts';
import { useReader } from '#client/data/use-reader.ts';
import type { CalendarDate } from '#domain/calendar-date.ts';
import { isWritten, reviewsOf } from '#domain/today/journal/journal.ts';
import { journal } from '#domain/today/journal/kind.ts';
import { isReviewTime, weekToReview } from '#domain/today/weeks.ts';
import { DayEditor } from '../journal/day-editor.tsx';
import { SideCard } from './side-card.tsx';
import { SideLink } from './side-link.tsx';

export function JournalCard(): ReactElement {
  const { t } = useLingui();
  const reader = useReader();
  const { data } = useBuiltIn(journal);
  // While she writes, the day stays the one that she began on, past midnight too.
  const [held, setHeld] = useState<CalendarDate>();
  const date = held ?? reader.today;
  const isDue = isReviewTime(reader) && !reviewsOf(data, weekToReview(reader)).some(isWritten);
  return (
    <SideCard icon={NotebookPen} title={t`How was your day?`} programme="preparation">
      <div
        onFocus={({ target }) => target.matches('textarea') && setHeld(date)}
        onBlur={() => setHeld(undefined)}
      >
        <DayEditor date={date} />
      </div>
      {isDue ? (
        <SideLink href="/review" name={t`Time for your weekly review`} />
      ) : (
        <SideLink href="/journal" name={t`Journal`} />
      )}
    </SideCard>
  );
}

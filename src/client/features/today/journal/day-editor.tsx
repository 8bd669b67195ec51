import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { newId } from '#client/data/device.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { useBuiltIn } from '#client/data/use-documents.ts';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { DocumentField } from '#client/widgets/documents/document-field.tsx';
import { DocumentScope } from '#client/widgets/documents/document-scope.tsx';
import type { CalendarDate } from '#domain/calendar-date.ts';
import { writeDay } from '#domain/today/journal/commands.ts';
import { dayFields, daysOn, type JournalDay, moods } from '#domain/today/journal/journal.ts';
import { journal, journalFields } from '#domain/today/journal/kind.ts';
import styles from './journal.module.css';
import { moodLooks } from './moods.ts';

interface EntryProps {
  date: CalendarDate;
  /** Undefined until she has written anything. */
  day: JournalDay | undefined;
  /** Names its draft, which must not change when the day gets its id. */
  holderId: string;
}

function Entry({ date, day, holderId }: EntryProps): ReactElement {
  const { t } = useLingui();
  const { run, submit } = useCommands();
  const named = (): { id: string; date: CalendarDate } => ({ id: day?.id ?? newId(), date });
  return (
    <div className={styles.editor}>
      <div role="group" aria-label={t`Mood`} className={styles.moods}>
        {moods.map((mood) => {
          const [label, Icon] = moodLooks[mood];
          const isChosen = mood === day?.mood;
          return (
            <button
              key={mood}
              type="button"
              aria-pressed={isChosen}
              onClick={() => run(writeDay, { ...named(), mood: isChosen ? null : mood })}
            >
              <Icon strokeWidth={1.75} />
              {t(label)}
            </button>
          );
        })}
      </div>
      <DocumentField
        type="long"
        holderId={holderId}
        field="text"
        label={t(journalFields.text)}
        value={day?.text ?? null}
        schema={dayFields.text}
        onSave={(text, was) => submit(writeDay, { ...named(), text, was })}
      />
      {day && <Conflicts of={day} />}
    </div>
  );
}

/** A day's mood and line, which save themselves. */
export function DayEditor({ date }: { date: CalendarDate }): ReactElement {
  const doc = useBuiltIn(journal);
  const [first, ...others] = daysOn(doc.data, date);
  return (
    <DocumentScope key={date} doc={doc}>
      <Entry date={date} day={first} holderId={`day-${date}`} />
      {others.map((day) => (
        <Entry key={day.id} date={date} day={day} holderId={day.id} />
      ))}
    </DocumentScope>
  );
}

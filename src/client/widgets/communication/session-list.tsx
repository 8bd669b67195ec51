import { Trans } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { DateText } from '#client/i18n/date-text.tsx';
import { Hint, Stack } from '#client/ui/layout.tsx';
import { MOST_RATING, type Session } from '#domain/communication/therapy/session.ts';
import type { Doc } from '#domain/documents/envelope.ts';
import { CaseName } from './case-name.tsx';
import { RatingChange } from './rating-change.tsx';
import styles from './session-list.module.css';

interface SessionListProps {
  label: string;
  sessions: Doc<Session>[];
  currentId?: string;
  /** Makes each a link to its page in the archive. */
  isLinked?: boolean;
  showsNotes?: boolean;
}

const share = (rating: number | null): string => `${(100 * (rating ?? 0)) / MOST_RATING}%`;

/** One client's sessions, each with its ratings as bars. */
export function SessionList({
  label,
  sessions,
  currentId,
  isLinked,
  showsNotes,
}: SessionListProps): ReactElement {
  return (
    <Stack tight>
      <Hint>
        <Trans>The pale bar is the first rating, and the solid bar is the last.</Trans>
      </Hint>
      <ol aria-label={label} className={styles.progress}>
        {sessions.map(({ id, data }) => {
          const name = (
            <>
              <DateText date={data.date} /> · <CaseName id={data.caseId} />
            </>
          );
          return (
            <li key={id} aria-current={id === currentId}>
              {isLinked ? (
                <Link
                  to="/content/communication/healingguide/archiveSessions"
                  search={{ open: id }}
                >
                  {name}
                </Link>
              ) : (
                <span>{name}</span>
              )}
              <RatingChange session={data} />
              <span
                className={styles.bars}
                style={{ '--first': share(data.firstRating), '--last': share(data.lastRating) }}
              />
              {showsNotes && data.note && (
                <p dir="auto" className={styles.note}>
                  {data.note}
                </p>
              )}
            </li>
          );
        })}
      </ol>
    </Stack>
  );
}

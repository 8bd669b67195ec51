import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useComments } from '#client/data/use-comments.ts';
import { useMe } from '#client/data/use-me.ts';
import { useToday } from '#client/data/use-now.ts';
import { DateText } from '#client/i18n/date-text.tsx';
import { Hint, Stack } from '#client/ui/layout.tsx';
import { oldestFirst } from '#client/widgets/clients/comments/thread.tsx';
import { SessionList } from '#client/widgets/communication/session-list.tsx';
import { localDate } from '#domain/calendar-date.ts';
import type { RosterRow } from '#domain/clients/roster-order.ts';
import type { Programme } from '#domain/clients/roster.ts';
import { actionsOf } from '#domain/plans/plan.ts';
import styles from '../clients.module.css';
import { ProgrammeFacts } from './programme-card.tsx';
import { StandingList } from './standing-list.tsx';

function Comments({ plan, client }: { plan: Programme; client: string }): ReactElement | null {
  const { t } = useLingui();
  const me = useMe();
  const comments = useComments().get(plan.id)?.all;
  if (!comments) return null;
  const actions = new Map(actionsOf(plan.data).map(({ id, name }) => [id, name]));
  return (
    <Stack tight>
      <h3>{t`Comments`}</h3>
      <ol>
        {oldestFirst(comments).map(({ id, ownerId, createdAt, data }) => (
          <li key={id}>
            <Hint>
              <bdi>{ownerId === plan.ownerId ? client : me.name}</bdi> ·{' '}
              <DateText date={localDate(createdAt)} />
              {actions.has(data.actionId ?? '') && ' · '}
              <bdi>{actions.get(data.actionId ?? '')}</bdi>
            </Hint>
            <p dir="auto" className={styles.text}>
              {data.text}
            </p>
          </li>
        ))}
      </ol>
    </Stack>
  );
}

/** A client's page for paper. The practitioner's own notes are in it only if she asks. */
export function Report({ row, withNotes }: { row: RosterRow; withNotes: boolean }): ReactElement {
  const { t } = useLingui();
  const note = withNotes && row.record?.data.note;
  return (
    <Stack className={styles.report}>
      <header>
        <h1>
          <bdi>{row.name}</bdi>
        </h1>
        <Hint>
          <bdi>{useMe().name}</bdi> · <DateText date={useToday()} />
        </Hint>
      </header>
      <StandingList row={row} />
      {note && (
        <p dir="auto" className={styles.text}>
          {note}
        </p>
      )}
      {row.programmes.map((plan) => (
        <Stack key={plan.id}>
          <h2>
            <bdi>{plan.data.name}</bdi>
          </h2>
          <ProgrammeFacts plan={plan} />
          <Comments plan={plan} client={row.name} />
        </Stack>
      ))}
      {row.sessions.length > 0 && (
        <Stack tight>
          <h2>{t`Sessions`}</h2>
          <SessionList label={t`Sessions`} sessions={row.sessions} showsNotes={withNotes} />
        </Stack>
      )}
    </Stack>
  );
}

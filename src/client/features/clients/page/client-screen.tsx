import { Trans, useLingui } from '@lingui/react/macro';
import { useParams } from '@tanstack/react-router';
import { Plus, Printer, Send } from 'lucide-react';
import { lazy, type ReactElement, Suspense, useState } from 'react';
import { flushSync } from 'react-dom';
import { useComments } from '#client/data/use-comments.ts';
import { useDocument } from '#client/data/use-documents.ts';
import { useReader } from '#client/data/use-reader.ts';
import { Button, ButtonLink } from '#client/ui/button.tsx';
import { Card, Columns, Row, Rows, Stack } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { Spinner } from '#client/ui/progress.tsx';
import { usePrint } from '#client/ui/use-print.tsx';
import { PushChoice } from '#client/widgets/clients/comments/push-choice.tsx';
import { useRoster } from '#client/widgets/clients/use-roster.ts';
import { SessionList } from '#client/widgets/communication/session-list.tsx';
import { MissingDocument } from '#client/widgets/documents/missing-document.tsx';
import { SentOfferRow } from '#client/widgets/sharing/recipient-rows.tsx';
import { clients } from '#domain/clients/kind.ts';
import { findClient, type RosterEntry } from '#domain/clients/roster.ts';
import { standingOf } from '#domain/clients/standing.ts';
import styles from '../clients.module.css';
import { GiveDialog } from '../give/give-dialog.tsx';
import { offersTo, useOffers } from '../use-offers.ts';
import { ClientMenu } from './client-menu.tsx';
import { ProgrammeCard } from './programme-card.tsx';
import { RecordCard } from './record-card.tsx';
import { Report } from './report.tsx';
import { StandingList } from './standing-list.tsx';

const RatingsChart = lazy(async () => ({
  default: (await import('./ratings-chart.tsx')).RatingsChart,
}));

/** What was sent to her and is not followed. */
function Offers({ entry }: { entry: RosterEntry }): ReactElement | null {
  const { t } = useLingui();
  const offers = offersTo(entry, useOffers()).filter(
    ({ acceptedAs }) => !entry.programmes.some(({ id }) => id === acceptedAs),
  );
  if (offers.length === 0) return null;
  return (
    <Card aria-label={t`Copies sent`}>
      <h2>{t`Copies sent`}</h2>
      <Rows>
        {offers.map((offer) => (
          <SentOfferRow key={offer.id} offer={offer} name={offer.title} />
        ))}
      </Rows>
    </Card>
  );
}

function Sessions({ sessions }: Pick<RosterEntry, 'sessions'>): ReactElement | null {
  const { t } = useLingui();
  if (sessions.length === 0) return null;
  return (
    <>
      {sessions.some(({ data }) => data.firstRating !== null) && (
        <div className={styles.chart}>
          <Suspense fallback={<Spinner />}>
            <RatingsChart sessions={sessions} />
          </Suspense>
        </div>
      )}
      <Card>
        <h2>{t`Sessions`}</h2>
        <SessionList label={t`Sessions`} sessions={sessions.toReversed()} isLinked showsNotes />
      </Card>
    </>
  );
}

function OpenClient({ entry }: { entry: RosterEntry }): ReactElement {
  const { t } = useLingui();
  const row = { ...entry, ...standingOf(entry, useComments(), useReader()) };
  const { id, name, email, programmes, sessions } = entry;
  const [giving, setGiving] = useState(false);
  const [withNotes, setWithNotes] = useState(false);
  const { print, printout } = usePrint(() => <Report row={row} withNotes={withNotes} />);
  const printing = (label: string, notes: boolean) => ({
    label,
    icon: Printer,
    run() {
      flushSync(() => setWithNotes(notes));
      print();
    },
  });
  const prints = [printing(t`Print a report`, false), printing(t`Print it with my notes`, true)];
  return (
    <Page
      title={name}
      heading={<bdi>{name}</bdi>}
      intro={email && <bdi dir="ltr">{email}</bdi>}
      actions={<ClientMenu entry={entry} items={prints} />}
    >
      <Row>
        <ButtonLink
          to="/content/communication/healingguide/session"
          search={{ client: id }}
          icon={Plus}
        >
          <Trans>Start a session</Trans>
        </ButtonLink>
        {email && (
          <Button icon={Send} onClick={() => setGiving(true)}>
            <Trans>Give a programme</Trans>
          </Button>
        )}
      </Row>
      <StandingList row={row} />
      <Columns>
        {programmes.length > 0 && (
          <Stack>
            {programmes.map((plan) => (
              <ProgrammeCard key={plan.id} plan={plan} />
            ))}
            <PushChoice />
          </Stack>
        )}
        <Stack>
          <Offers entry={entry} />
          <Sessions sessions={sessions} />
          <RecordCard entry={entry} />
        </Stack>
      </Columns>
      {giving && <GiveDialog clientId={id} onClose={() => setGiving(false)} />}
      {printout}
    </Page>
  );
}

export function ClientScreen(): ReactElement {
  const { t } = useLingui();
  const { id = '' } = useParams({ strict: false });
  const entry = findClient(useRoster(), id);
  const deleted = useDocument(clients, id);
  if (entry) return <OpenClient key={id} entry={entry} />;
  return (
    <Page title={deleted?.data.name ?? t`Client`}>
      <MissingDocument doc={deleted} />
    </Page>
  );
}

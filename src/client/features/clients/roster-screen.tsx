import { Trans, useLingui } from '@lingui/react/macro';
import { Plus, Send, Users } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import * as v from 'valibot';
import { useComments } from '#client/data/use-comments.ts';
import { useDraft } from '#client/data/use-draft.ts';
import { useReader } from '#client/data/use-reader.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import { Row } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { Select } from '#client/ui/select.tsx';
import { NoMatches, SearchBox } from '#client/widgets/catalogue/search-box.tsx';
import { useRoster } from '#client/widgets/clients/use-roster.ts';
import { NoDocuments } from '#client/widgets/documents/no-documents.tsx';
import { matching, ordered, rosterOrders } from '#domain/clients/roster-order.ts';
import { standingOf } from '#domain/clients/standing.ts';
import { AddClientDialog } from './add-client-dialog.tsx';
import styles from './clients.module.css';
import { GiveDialog } from './give/give-dialog.tsx';
import { RosterTable } from './roster-table.tsx';
import { useOffers } from './use-offers.ts';

const AT_A_TIME = 25;
const anOrder = v.picklist(rosterOrders);

export function RosterScreen(): ReactElement {
  const { t } = useLingui();
  const [roster, comments, reader, locale] = [useRoster(), useComments(), useReader(), useLocale()];
  const offers = useOffers();
  const [order = 'attention', setOrder] = useDraft('roster-order', anOrder);
  const [query, setQuery] = useState('');
  const [shown, setShown] = useState(AT_A_TIME);
  const [dialog, setDialog] = useState<'add' | 'give'>();
  const close = (): void => setDialog(undefined);
  const rows = useMemo(() => {
    const all = roster.map((entry) => ({ ...entry, ...standingOf(entry, comments, reader) }));
    return ordered(all, order, locale);
  }, [roster, comments, reader, order, locale]);
  const found = matching(rows, query);
  const add = (
    <Button
      variant={roster.length ? 'secondary' : 'primary'}
      icon={Plus}
      onClick={() => setDialog('add')}
    >
      <Trans>Add a client</Trans>
    </Button>
  );
  return (
    <Page title={t`Clients`}>
      {roster.length === 0 ? (
        <NoDocuments icon={Users} title={t`No clients yet`} action={add}>
          <Trans>
            Keep notes and sessions for each client, give them programmes, and follow how they do.
          </Trans>
        </NoDocuments>
      ) : (
        <>
          <Row>
            <Button variant="primary" icon={Send} onClick={() => setDialog('give')}>
              <Trans>Give a programme</Trans>
            </Button>
            {add}
          </Row>
          <div className={styles.finder}>
            <SearchBox label={t`Search the clients`} query={query} onChange={setQuery} />
            <Select
              label={t`Sort by`}
              hideLabel
              value={order}
              onChange={({ target }) => setOrder(v.parse(anOrder, target.value))}
            >
              <option value="attention">{t`Needs attention first`}</option>
              <option value="name">{t`Name`}</option>
              <option value="activity">{t`Last activity`}</option>
              <option value="session">{t`Last session`}</option>
            </Select>
          </div>
          {found.length > 0 ? (
            <RosterTable rows={found.slice(0, shown)} offers={offers} />
          ) : (
            <NoMatches title={t`No client matches`} query={query} onChange={setQuery} />
          )}
          {found.length > shown && (
            <Button onClick={() => setShown(shown * 4)}>
              <Trans>See more</Trans>
            </Button>
          )}
        </>
      )}
      {dialog === 'add' && <AddClientDialog onClose={close} />}
      {dialog === 'give' && <GiveDialog onClose={close} />}
    </Page>
  );
}

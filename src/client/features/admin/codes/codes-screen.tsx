import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { Plus, Ticket } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { DateText } from '#client/i18n/date-text.tsx';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { Card, Grid, Hint, Row, Stack } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { useSettled } from '#client/ui/use-settled.ts';
import { SearchBox } from '#client/widgets/catalogue/search-box.tsx';
import { type CodeBatch, codeBatch, CODES_PER_PAGE } from '#domain/billing/code.ts';
import { localDate } from '#domain/calendar-date.ts';
import { ExportButton } from '../export-button.tsx';
import { Paged } from '../paged.tsx';
import { CodeLine, CodeList } from './code-list.tsx';
import { GiftText } from './gift-text.tsx';
import { NewCodesDialog } from './new-codes-dialog.tsx';
import { RevokeButton } from './revoke-button.tsx';

function ManyCodes({ batch }: { batch: CodeBatch }): ReactElement {
  const { t } = useLingui();
  const { id, note, count, used, open, percent } = batch;
  const [showing, setShowing] = useState(false);
  const path = `/admin/code-batches/${id}`;
  return (
    <>
      <p>
        <Plural value={count} one="# code" other="# codes" />
      </p>
      <Hint>{t`Uses so far: ${used}. Codes that can still be used: ${open}.`}</Hint>
      <Row>
        <Button onClick={() => setShowing(true)}>{t`Show the codes`}</Button>
        <ExportButton path={`${path}/export`} name={note ?? t`Codes`} />
        {(open > 0 || (percent !== null && used > 0)) && (
          <RevokeButton path={path} label={t`Revoke all`} question={t`Revoke all these codes?`} />
        )}
      </Row>
      {showing && (
        <Dialog title={note ?? t`Codes`} onClose={() => setShowing(false)}>
          <CodeList filter={{ batchId: id }} />
        </Dialog>
      )}
    </>
  );
}

function BatchCard({ batch }: { batch: CodeBatch }): ReactElement {
  const { note, until, only, createdAt } = batch;
  const made = <DateText date={localDate(Date.parse(createdAt))} />;
  const date = until && <DateText date={until} />;
  return (
    <Card>
      <Stack tight>
        <h2>
          <GiftText {...batch} />
        </h2>
        {note && <p dir="auto">{note}</p>}
        <Hint>
          <Trans>Made on {made}.</Trans>
        </Hint>
        {date && (
          <Hint>
            <Trans>The last day is {date}.</Trans>
          </Hint>
        )}
      </Stack>
      {only ? <CodeLine code={only} /> : <ManyCodes batch={batch} />}
    </Card>
  );
}

export function CodesScreen(): ReactElement {
  const { t } = useLingui();
  const [making, setMaking] = useState(false);
  const [query, setQuery] = useState('');
  const search = useSettled(query.trim(), 300);
  const empty = (
    <EmptyState icon={Ticket} title={t`No codes yet`}>
      <Trans>
        A code gives days of subscription or a discount. Make one as a gift, or hundreds for a shop
        or a practitioner’s clients.
      </Trans>
    </EmptyState>
  );
  const make = (
    <Button variant="primary" icon={Plus} onClick={() => setMaking(true)}>
      <Trans>New codes</Trans>
    </Button>
  );
  return (
    <Page title={t`Codes`} actions={make}>
      <SearchBox label={t`Find a code`} query={query} onChange={setQuery} />
      {search ? (
        <Card>
          <CodeList filter={{ search }} />
        </Card>
      ) : (
        <Paged
          name="code-batches"
          filter={{}}
          schema={codeBatch}
          perPage={CODES_PER_PAGE}
          empty={empty}
        >
          {(batches) => (
            <Grid>
              {batches.map((batch) => (
                <li key={batch.id}>
                  <BatchCard batch={batch} />
                </li>
              ))}
            </Grid>
          )}
        </Paged>
      )}
      {making && <NewCodesDialog onMade={() => setQuery('')} onClose={() => setMaking(false)} />}
    </Page>
  );
}

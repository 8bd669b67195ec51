import { Trans, useLingui } from '@lingui/react/macro';
import { Archive, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useDocuments, useFirstSyncPending } from '#client/data/use-documents.ts';
import { useOpened } from '#client/data/use-opened.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { usePicked } from '#client/state/use-store.ts';
import { Button, ButtonLink } from '#client/ui/button.tsx';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { Spinner } from '#client/ui/progress.tsx';
import { NoMatches, SearchBox } from '#client/widgets/catalogue/search-box.tsx';
import { searchSessions } from '#domain/communication/therapy/archive.ts';
import { sessions } from '#domain/communication/therapy/kind.ts';
import { HealingPage } from '../healing-page.tsx';
import { ArchiveTable } from './archive-table.tsx';
import { SessionDialog } from './session-dialog.tsx';

const AT_A_TIME = 50;

function NoSessions(): ReactElement {
  const { t } = useLingui();
  const pending = useFirstSyncPending();
  const { replica } = useWorkspace();
  const neverSynced = usePicked(replica.state, ({ lastSyncAt }) => lastSyncAt === undefined);
  if (pending) return <Spinner />;
  if (neverSynced) {
    return (
      <Notice tone="error">
        <Trans>The archive could not be fetched. It will appear after the next sync.</Trans>
      </Notice>
    );
  }
  const start = (
    <ButtonLink to="/content/communication/healingguide/session" variant="primary">
      <Trans>Start a session</Trans>
    </ButtonLink>
  );
  return (
    <EmptyState icon={Archive} title={t`No sessions yet`} action={start}>
      <Trans>Each session is kept here with its note and ratings, so that progress shows.</Trans>
    </EmptyState>
  );
}

export function ArchiveScreen(): ReactElement {
  const { t } = useLingui();
  const all = useDocuments(sessions);
  const [query, setQuery] = useState('');
  const [shown, setShown] = useState(AT_A_TIME);
  const found = searchSessions(all, useCatalogue(), query);
  const { open: openId, show, close } = useOpened();
  const open = all.find(({ id }) => id === openId);
  const add = (
    <ButtonLink to="/content/communication/healingguide/session" variant="primary" icon={Plus}>
      <Trans>Session</Trans>
    </ButtonLink>
  );
  return (
    <HealingPage
      title={t`Session archive`}
      intro={t`Sessions are private to your account, and cannot be shared.`}
      actions={all.length > 0 && add}
    >
      {all.length === 0 ? (
        <NoSessions />
      ) : (
        <SearchBox label={t`Search by name, case or note`} query={query} onChange={setQuery} />
      )}
      {found.length > 0 && <ArchiveTable rows={found.slice(0, shown)} onOpen={show} />}
      {found.length > shown && (
        <Button onClick={() => setShown(shown + AT_A_TIME)}>
          <Trans>See more</Trans>
        </Button>
      )}
      {all.length > 0 && found.length === 0 && (
        <NoMatches title={t`No session matches`} query={query} onChange={setQuery} />
      )}
      {open && <SessionDialog key={open.id} doc={open} onClose={close} />}
    </HealingPage>
  );
}

import { Trans, useLingui } from '@lingui/react/macro';
import { Download, Headphones, Trash2 } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { heldBy } from '#client/offline/set-files.ts';
import { useStore } from '#client/state/use-store.ts';
import { Button, ButtonLink } from '#client/ui/button.tsx';
import { ConfirmDialog } from '#client/ui/dialog.tsx';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { Grid, Row } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { reportFailure } from '#client/widgets/listening/download-status.tsx';
import { EvictionNotice } from '#client/widgets/listening/eviction-notice.tsx';
import { Leftovers } from './leftovers.tsx';
import { SetCard } from './set-card.tsx';
import { SpaceCard } from './space-card.tsx';

function RemoveAll(): ReactElement {
  const { t } = useLingui();
  const { downloads } = useWorkspace();
  const [asking, setAsking] = useState(false);
  return (
    <Row>
      <Button variant="danger" icon={Trash2} onClick={() => setAsking(true)}>
        <Trans>Remove all downloads</Trans>
      </Button>
      {asking && (
        <ConfirmDialog
          title={t`Remove all downloads`}
          action={t`Remove`}
          onConfirm={() => void downloads.removeAll().catch(reportFailure)}
          onClose={() => setAsking(false)}
        >
          <Trans>Your playlists stay, and will need a connection to play.</Trans>
        </ConfirmDialog>
      )}
    </Row>
  );
}

export function DownloadsScreen(): ReactElement {
  const { t } = useLingui();
  const { downloads } = useWorkspace();
  // This is where she looks before a flight, so it checks afresh.
  useEffect(() => void downloads.load().catch(reportFailure), [downloads]);
  const all = [...useStore(downloads.state)];
  const sets = useStore(downloads.sets)
    .filter(({ status }) => status !== 'deleted')
    .sort((a, b) => a.kind.localeCompare(b.kind) || a.name.localeCompare(b.name));
  const held = new Set(heldBy(...sets));
  const files = all.flatMap(([url, file]) =>
    file.status === 'done' ? [{ url, bytes: file.bytes }] : [],
  );
  const leftovers = files.filter(({ url }) => !held.has(url));
  const isEmpty = !sets.length && !all.some(([, file]) => 'bytes' in file);
  const listen = (
    <ButtonLink to="/content/frequency" variant="primary" icon={Headphones}>
      <Trans>Find something to listen to</Trans>
    </ButtonLink>
  );
  return (
    <Page title={t`Downloads`} programme="frequency">
      <EvictionNotice />
      <SpaceCard bytes={files.reduce((sum, { bytes }) => sum + bytes, 0)} />
      {isEmpty && (
        <EmptyState icon={Download} title={t`Nothing is downloaded yet`} action={listen}>
          <Trans>
            Download a track, a video or a whole playlist, and it plays with no network.
          </Trans>
        </EmptyState>
      )}
      {sets.length > 0 && (
        <Grid>
          {sets.map((set) => (
            <li key={set.source}>
              <SetCard set={set} />
            </li>
          ))}
        </Grid>
      )}
      {leftovers.length > 0 && <Leftovers files={leftovers} />}
      {!isEmpty && <RemoveAll />}
    </Page>
  );
}

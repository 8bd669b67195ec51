import { Trans } from '@lingui/react/macro';
import { HardDrive, Wrench } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { saveUnsentFile } from '#client/data/unsent-file.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { usePicked } from '#client/state/use-store.ts';
import { Button } from '#client/ui/button.tsx';
import { Row } from '#client/ui/layout.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { StallNotice } from '#client/widgets/sync/stall-notice.tsx';

function StorageNotice({ failure }: { failure: 'full' | 'broken' }): ReactElement {
  const workspace = useWorkspace();
  const { downloads, replica } = workspace;
  const hasDownloads = usePicked(downloads.state, (all) => all.size > 0);
  useEffect(() => {
    const warn = (event: Event): void => event.preventDefault();
    window.addEventListener('beforeunload', warn);
    return () => window.removeEventListener('beforeunload', warn);
  }, []);
  const makeRoom = (): void =>
    void downloads
      .remove([...downloads.state.get().keys()])
      .catch(() => undefined)
      .then(() => replica.save());
  const actions = (
    <Row>
      {hasDownloads && failure === 'full' && (
        <Button onClick={makeRoom}>
          <Trans>Remove all downloads</Trans>
        </Button>
      )}
      <Button onClick={() => saveUnsentFile(workspace)}>
        <Trans>Save to a file</Trans>
      </Button>
    </Row>
  );
  return (
    <Notice tone="error" icon={HardDrive} actions={actions}>
      {failure === 'full' ? (
        <Trans>
          This device’s storage is full, so your latest changes are not saved yet. Free some space
          and Masar will save them.
        </Trans>
      ) : (
        <Trans>
          This device’s storage is not answering, so your latest changes are not saved yet. Masar
          keeps trying.
        </Trans>
      )}
    </Notice>
  );
}

/** What every screen must say about saving: a disk that refuses, and a server under maintenance. */
export function SyncNotices(): ReactElement {
  const { replica, loop } = useWorkspace();
  const failure = usePicked(replica.state, (state) => state.saveFailure);
  const maintenance = usePicked(
    loop.state,
    ({ obstacle }) => typeof obstacle === 'object' && obstacle.statusCode === 503,
  );
  return (
    <>
      {failure ? <StorageNotice failure={failure} /> : <StallNotice />}
      {maintenance && (
        <Notice icon={Wrench}>
          <strong>
            <Trans>Under maintenance for 24 hours</Trans>
          </strong>
          <p>
            <Trans>Carry on: your changes wait on this device.</Trans>
          </p>
        </Notice>
      )}
    </>
  );
}

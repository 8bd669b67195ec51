import { Trans, useLingui } from '@lingui/react/macro';
import { CloudCheck, RefreshCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSync } from '#client/data/use-sync.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { formatMoment } from '#client/i18n/format.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import type { Obstacle } from '#client/offline/sync-loop.ts';
import { Button } from '#client/ui/button.tsx';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { Card, Hint, Rows } from '#client/ui/layout.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { Page } from '#client/ui/page.tsx';
import { openConflicts } from '#domain/documents/open-conflicts.ts';
import { kindNamed } from '#domain/documents/registry.ts';
import { ChangeList } from './change-list.tsx';
import { ConflictLinks } from './conflict-links.tsx';
import { IssueList } from './issue-list.tsx';
import { UnsavedTexts } from './unsaved-texts.tsx';
import { WaitingPictures } from './upload-list.tsx';

function ObstacleNotice({ obstacle }: { obstacle: Obstacle }): ReactElement {
  if (obstacle === 'offline') {
    return (
      <Notice>
        <Trans>
          You are offline. Changes are saved on this device, and sync by themselves when the
          connection returns.
        </Trans>
      </Notice>
    );
  }
  return (
    <Notice tone="warning">
      {obstacle === 'storage' ? (
        <Trans>This device could not store what the server sent. Free some space.</Trans>
      ) : (
        [obstacle.message].flat().join(' ')
      )}{' '}
      <Trans>Masar keeps trying.</Trans>
    </Notice>
  );
}

export function SyncScreen(): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const { loop } = useWorkspace();
  const { documents, waiting, issues, uploads, lastSyncAt, obstacle, running } = useSync();
  const problems = issues.length + uploads.refused.length;
  const contested = [...documents.values()].flatMap((doc) => {
    const kind = openConflicts(doc).length > 0 && kindNamed(doc.kind);
    return kind ? [{ doc, kind }] : [];
  });
  const when = lastSyncAt && formatMoment(lastSyncAt, locale);
  const syncNow = (
    <Button icon={RefreshCw} aria-busy={running} onClick={() => void loop.now()}>
      <Trans>Sync now</Trans>
    </Button>
  );
  return (
    <Page
      title={t`Sync`}
      intro={when ? t`Last sync: ${when}` : t`This device has not synced yet.`}
      actions={syncNow}
    >
      {obstacle && <ObstacleNotice obstacle={obstacle} />}
      {problems > 0 && <IssueList issues={issues} pictures={uploads.refused} />}
      {contested.length > 0 && (
        <Card aria-label={t`Two versions`}>
          <h2>
            <Trans>Two versions</Trans>
          </h2>
          <Hint>
            <Trans>
              A field was changed in two places at once. Both versions are kept until you choose.
            </Trans>
          </Hint>
          <Rows>
            {contested.map(({ doc, kind }) => (
              <li key={doc.id}>
                <ConflictLinks kind={kind} doc={doc} />
              </li>
            ))}
          </Rows>
        </Card>
      )}
      {waiting.length > 0 && (
        <Card aria-label={t`Waiting to sync`}>
          <h2>
            <Trans>Waiting to sync</Trans>
          </h2>
          <ChangeList rows={waiting} />
        </Card>
      )}
      {uploads.waiting.length > 0 && <WaitingPictures rows={uploads.waiting} />}
      <UnsavedTexts />
      {waiting.length + uploads.waiting.length + problems + contested.length === 0 && (
        <EmptyState icon={CloudCheck} title={t`Nothing is waiting`}>
          <Trans>Every change made on this device has reached the server.</Trans>
        </EmptyState>
      )}
    </Page>
  );
}

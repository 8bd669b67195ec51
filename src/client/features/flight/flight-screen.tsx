import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { CircleCheck, CircleDashed, Download, PlaneTakeoff, RefreshCw } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { formatMoment } from '#client/i18n/format.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import { Card, Hint, Rows, Stack } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { ProgressBar } from '#client/ui/progress.tsx';
import { DownloadStatus, reportFailure } from '#client/widgets/audio/download-status.tsx';
import { formatSize } from '#client/widgets/audio/format-size.ts';
import { useFirstDownload } from '#client/widgets/audio/use-start-download.tsx';
import { Failure } from '#client/widgets/site/failure.tsx';
import { fetchMissing } from './fetch-missing.ts';
import styles from './flight.module.css';
import { type Readiness, useReadiness } from './use-readiness.ts';

function Check({
  name,
  done,
  children,
}: {
  name: string;
  done: boolean;
  children: ReactNode;
}): ReactElement {
  const { t } = useLingui();
  const Icon = done ? CircleCheck : CircleDashed;
  return (
    <li aria-label={name} className={styles.check} data-done={done}>
      <Icon role="img" aria-label={done ? t`On this device` : t`Missing`} />
      <div>
        <h3>{name}</h3>
        {children}
      </div>
    </li>
  );
}

function Checklist({
  app,
  catalogue,
  documents,
  pictures,
  wishes,
  audio,
}: Readiness): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const when = documents && formatMoment(documents.syncedAt, locale);
  const count = documents?.count ?? 0;
  const total = pictures?.total ?? 0;
  const done = total - (pictures?.missing ?? 0);
  return (
    <Rows>
      <Check name={t`The app`} done={app && catalogue}>
        <Hint>
          {app && catalogue
            ? t`It opens with no network, guides and lists included.`
            : t`It has not been saved whole on this device yet.`}
        </Hint>
      </Check>
      <Check name={t`Your documents`} done={documents !== undefined}>
        {when && (
          <Hint>
            <Plural value={count} one="# document" other="# documents" />
          </Hint>
        )}
        <Hint>{when ? t`Last sync: ${when}` : t`This device has not synced yet.`}</Hint>
      </Check>
      <Check name={t`Their pictures`} done={pictures?.missing === 0}>
        <Hint>
          {total ? t`${done} of ${total} on this device` : t`Your documents have no photos.`}
        </Hint>
      </Check>
      <Check name={t`Playlists and film music`} done={audio.status === 'done'}>
        {wishes.length === 0 && <Hint>{t`Make a playlist, and it can come with you.`}</Hint>}
        {wishes.map((wish) => (
          <div key={wish.source} role="group" aria-label={wish.name} className={styles.wish}>
            <p>
              <bdi>{wish.name}</bdi>
            </p>
            <DownloadStatus wish={wish} />
          </div>
        ))}
      </Check>
    </Rows>
  );
}

export function FlightScreen(): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const workspace = useWorkspace();
  const [checks, setChecks] = useState(0);
  const readiness = useReadiness(checks);
  // The browser may have cleared files since the app opened.
  useEffect(() => void workspace.downloads.load().catch(reportFailure), [workspace]);
  const fetchAll = useMutation({
    mutationFn: () => fetchMissing(workspace, locale),
    onSettled: () => setChecks((count) => count + 1),
  });
  const { start, warning } = useFirstDownload(() => fetchAll.isPending || fetchAll.mutate());

  const { app, catalogue, documents, pictures, audio } = readiness;
  const ready =
    app && catalogue && !!documents && pictures?.missing === 0 && audio.status === 'done';
  const left = audio.bytesLeft ? formatSize(audio.bytesLeft, locale) : undefined;
  const working = fetchAll.isPending || audio.status === 'active';
  return (
    <Page
      title={t`Ready for the flight`}
      intro={t`Check that everything you need is on this device before you lose the network.`}
    >
      <Stack className={styles.flight}>
        <Card className={styles.verdict} data-done={ready}>
          <PlaneTakeoff strokeWidth={1.5} />
          <h2 aria-live="polite">
            {ready ? t`Everything is on this device` : t`Some things are not here yet`}
          </h2>
          {audio.status === 'active' && (
            <ProgressBar label={t`Download progress`} fraction={audio.fraction} />
          )}
          {left && <Hint>{t`${left} left`}</Hint>}
          <Button
            variant={ready ? 'secondary' : 'primary'}
            icon={ready ? RefreshCw : Download}
            aria-busy={working}
            onClick={start}
          >
            {ready ? <Trans>Check again</Trans> : <Trans>Fetch what is missing</Trans>}
          </Button>
          <Failure error={fetchAll.error} />
          {checks > 0 && !working && !fetchAll.error && !!pictures?.missing && (
            <Hint>
              <Trans>
                A picture that is still missing may be waiting on the device where it was chosen.
              </Trans>
            </Hint>
          )}
        </Card>
        <Card>
          <Checklist {...readiness} />
        </Card>
      </Stack>
      {warning}
    </Page>
  );
}

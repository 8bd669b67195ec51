import { Trans, useLingui } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { Download, PlaneTakeoff, RefreshCw } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import { Card, Hint, Stack } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { ProgressBar } from '#client/ui/progress.tsx';
import { reportFailure } from '#client/widgets/listening/download-status.tsx';
import { formatSize } from '#client/widgets/listening/format-size.ts';
import { useFirstDownload } from '#client/widgets/listening/use-start-download.tsx';
import { Failure } from '#client/widgets/site/failure.tsx';
import { recordingsOf } from '#domain/catalogue/recordings.ts';
import { Checklist } from './checklist.tsx';
import { fetchMissing } from './fetch-missing.ts';
import styles from './flight.module.css';
import { isStreamed, OnlineOnly } from './online-only.tsx';
import { useReadiness } from './use-readiness.ts';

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

  const { pictures, files, isReady } = readiness;
  const recordings = recordingsOf(useCatalogue(), locale);
  const allHere = recordings.some(isStreamed)
    ? t`All that can be downloaded is on this device`
    : t`Everything is on this device`;
  const left = files.bytesLeft ? formatSize(files.bytesLeft, locale) : undefined;
  const working = fetchAll.isPending || files.status === 'active';
  return (
    <Page
      title={t`Ready for the flight`}
      intro={t`Check that everything you need is on this device before you lose the network.`}
    >
      <Stack className={styles.flight}>
        <Card className={styles.verdict} data-done={isReady}>
          <PlaneTakeoff strokeWidth={1.5} />
          <h2 aria-live="polite">{isReady ? allHere : t`Some things are not here yet`}</h2>
          {files.status === 'active' && (
            <ProgressBar label={t`Download progress`} fraction={files.fraction} />
          )}
          {left && <Hint>{t`${left} left`}</Hint>}
          <Button
            variant={isReady ? 'secondary' : 'primary'}
            icon={isReady ? RefreshCw : Download}
            aria-busy={working}
            onClick={start}
          >
            {isReady ? <Trans>Check again</Trans> : <Trans>Fetch what is missing</Trans>}
          </Button>
          <Failure error={fetchAll.error} />
          {checks > 0 && !working && !fetchAll.error && !pictures.isWhole && (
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
        <OnlineOnly recordings={recordings} />
      </Stack>
      {warning}
    </Page>
  );
}

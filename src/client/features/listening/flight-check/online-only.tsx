import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { useStore } from '#client/state/use-store.ts';
import { Card, Hint } from '#client/ui/layout.tsx';
import { isOwnMedia } from '#domain/catalogue/media.ts';
import type { Recordings } from '#domain/catalogue/recordings.ts';
import styles from './flight.module.css';

/** Whether a tool plays from another site, which no device can keep. */
export function isStreamed({ isNeeded, urls }: Recordings): boolean {
  return !!isNeeded && !urls.every(isOwnMedia);
}

/** What will not work with no network, even when all that is on the checklist is here. */
export function OnlineOnly({ recordings }: { recordings: Recordings[] }): ReactElement {
  const { t, i18n } = useLingui();
  const { downloads } = useWorkspace();
  useStore(downloads.state);
  const rows = recordings.flatMap((row) => {
    const total = row.urls.length;
    const done = row.urls.filter((url) => downloads.canPlay(url)).length;
    if (row.isNeeded ? !isStreamed(row) : done === total) return [];
    return (
      <div key={row.kind}>
        <dt>{i18n._(row.label)}</dt>
        <dd>{row.isNeeded ? t`Plays from another site` : t`${done} of ${total} on this device`}</dd>
      </div>
    );
  });
  return (
    <Card aria-label={t`What still needs a connection`}>
      <h2>
        <Trans>What still needs a connection</Trans>
      </h2>
      <Hint>
        <Trans>
          Sharing, ratings, photo search, changes to your account, and any sound or video that is
          not downloaded.
        </Trans>
      </Hint>
      {rows.length > 0 && <dl className={styles.online}>{rows}</dl>}
    </Card>
  );
}

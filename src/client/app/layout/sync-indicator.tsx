import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import {
  CloudAlert,
  CloudCheck,
  CloudOff,
  CloudUpload,
  GitCompareArrows,
  type LucideIcon,
  RefreshCw,
} from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { type SyncStatus, useSync } from '#client/data/use-sync.ts';
import { useSettled } from '#client/ui/use-settled.ts';
import { openConflicts } from '#domain/documents/open-conflicts.ts';
import styles from './sync-indicator.module.css';

type Look = SyncStatus | 'saving' | 'contested';

const icons: Record<Look, LucideIcon> = {
  attention: CloudAlert,
  contested: GitCompareArrows,
  saving: CloudUpload,
  offline: CloudOff,
  waiting: CloudUpload,
  syncing: RefreshCw,
  synced: CloudCheck,
};

/** A save is over sooner than this, and then "Saving…" would only flicker. */
const SLOW_SAVE_MS = 250;
/** A sync is usually over sooner than this, and then a phone's header stays still. */
const SLOW_SYNC_MS = 1500;

const Pill = memo(function Pill({ status, count }: { status: Look; count: number }): ReactElement {
  const { t } = useLingui();
  const queue = (): string =>
    t({ message: plural(count, { one: '# waiting', other: '# waiting' }) });
  const labels: Record<Look, () => string> = {
    attention: () => t`Needs attention`,
    contested: () => t`Choose a version`,
    saving: () => t`Saving…`,
    offline: () => (count ? t`Offline · ${{ queue: queue() }}` : t`Offline`),
    waiting: queue,
    syncing: () => t`Syncing…`,
    synced: () => t`Synced`,
  };
  const Icon = icons[status];
  return (
    <span className={styles.pill} data-look={status}>
      <Icon />
      {labels[status]()}
    </span>
  );
});

/** The state of sync in the header. Its data attributes are for tests, and stay. */
export function SyncIndicator(): ReactElement {
  const sync = useSync();
  const count = sync.waiting.length + sync.uploads.waiting.length;
  const isSaving = sync.unsaved > 0 && sync.status !== 'attention';
  const isSlow = useSettled(isSaving, SLOW_SAVE_MS) && isSaving;
  const state = isSaving ? 'saving' : sync.status;
  const isContested = (): boolean =>
    [...sync.documents.values()].some((doc) => doc.conflicts.length && openConflicts(doc).length);
  // Only the words change: `data-sync` stays `synced`, since nothing waits.
  const look = sync.status === 'synced' && isContested() ? 'contested' : sync.status;
  const isPassing = look === 'waiting' || look === 'syncing';
  const isLasting = useSettled(isPassing, SLOW_SYNC_MS);
  const isQuiet = !isSlow && (look === 'synced' || (isPassing && !isLasting));
  return (
    <Link
      to="/sync"
      className={styles.indicator}
      data-sync={state}
      data-waiting={count}
      data-quiet={isQuiet}
    >
      <Pill status={isSlow ? 'saving' : look} count={count} />
    </Link>
  );
}

import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { TriangleAlert } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import type { Download } from '#client/offline/downloads.ts';
import { usePicked, useStore } from '#client/state/use-store.ts';
import { Button } from '#client/ui/button.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { formatSize } from './format-size.ts';

function evictedIn(all: ReadonlyMap<string, Download>): { url: string; bytes: number }[] {
  return [...all].flatMap(([url, file]) =>
    file.status === 'evicted' ? [{ url, bytes: file.bytes }] : [],
  );
}

/** Says on any screen that files were lost, so that she learns of it before the flight. */
export function EvictionToast(): null {
  const { t } = useLingui();
  const { downloads } = useWorkspace();
  const any = usePicked(downloads.state, (all) => evictedIn(all).length > 0);
  const [text, label] = [t`The browser removed some of your downloads.`, t`Repair`];
  useEffect(() => {
    if (!any || location.pathname === '/downloads') return;
    const run = (): void => downloads.retry(evictedIn(downloads.state.get()).map(({ url }) => url));
    showToast(text, { tone: 'warning', action: { label, run } });
  }, [any, downloads, text, label]);
  return null;
}

export function EvictionNotice(): ReactElement | null {
  const { downloads } = useWorkspace();
  const locale = useLocale();
  const lost = evictedIn(useStore(downloads.state));
  if (!lost.length) return null;
  const count = lost.length;
  const size = formatSize(
    lost.reduce((sum, { bytes }) => sum + bytes, 0),
    locale,
  );
  const repair = (
    <Button variant="primary" onClick={() => downloads.retry(lost.map(({ url }) => url))}>
      <Trans>Repair · {size}</Trans>
    </Button>
  );
  return (
    <Notice tone="warning" icon={TriangleAlert} actions={repair}>
      <Plural
        value={count}
        one="The browser removed # downloaded file to free space."
        other="The browser removed # downloaded files to free space."
      />
    </Notice>
  );
}

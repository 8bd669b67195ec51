import { Trans } from '@lingui/react/macro';
import { HardDrive } from 'lucide-react';
import type { ReactElement } from 'react';
import { stalls } from '#client/offline/stalls.ts';
import { useStore } from '#client/state/use-store.ts';
import { Notice } from '#client/ui/notice.tsx';

export function StallNotice(): ReactElement | null {
  if (useStore(stalls) === 0) return null;
  return (
    <Notice tone="warning" icon={HardDrive}>
      <Trans>
        This device’s storage is not answering. Close Masar’s other tabs and windows, or restart the
        browser. What you have typed is kept.
      </Trans>
    </Notice>
  );
}

import { Trans, useLingui } from '@lingui/react/macro';
import { type ReactNode, useState } from 'react';
import { isIosBrowser } from '#client/data/installation.ts';
import { keepStorage } from '#client/data/keep-storage.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { IosSteps } from '#client/widgets/site/install/ios-steps.tsx';
import type { DownloadRequest } from './use-download.ts';

interface Starter {
  start: () => void;
  warning: ReactNode;
}

export function useStartDownload(request: DownloadRequest): Starter {
  const { downloads } = useWorkspace();
  return useFirstDownload(() => void downloads.add(request));
}

/** Starts `download`. The first one in Safari on an iPhone is preceded by `warning`. */
export function useFirstDownload(download: () => void): Starter {
  const { t } = useLingui();
  const { keys } = useWorkspace();
  const [explaining, setExplaining] = useState(false);
  function begin(): void {
    setExplaining(false);
    keys.write('hasDownloaded', true);
    keepStorage();
    download();
  }
  return {
    start: () => (isIosBrowser() && !keys.read('hasDownloaded') ? setExplaining(true) : begin()),
    warning: explaining && (
      <Dialog title={t`Install Masar before you download`} onClose={() => setExplaining(false)}>
        <p>
          <Trans>
            On an iPhone or iPad, what you download in Safari is not in the installed app.
          </Trans>
        </p>
        <IosSteps />
        <Button onClick={begin}>
          <Trans>Download in Safari anyway</Trans>
        </Button>
      </Dialog>
    ),
  };
}

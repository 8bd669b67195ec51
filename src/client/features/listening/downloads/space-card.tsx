import { Trans, useLingui } from '@lingui/react/macro';
import { type ReactElement, useEffect, useState } from 'react';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Card, Hint } from '#client/ui/layout.tsx';
import { ProgressBar } from '#client/ui/progress.tsx';
import { formatSize } from '#client/widgets/listening/format-size.ts';
import styles from './downloads.module.css';

interface Space {
  free: number | undefined;
  persisted: boolean;
}

async function readSpace(): Promise<Space> {
  const { quota, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  const persisted = (await navigator.storage?.persisted?.()) ?? false;
  return { free: quota && Math.max(0, quota - usage), persisted };
}

/** What downloads take, and what the browser says that it would still give. */
export function SpaceCard({ bytes }: { bytes: number }): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const [space, setSpace] = useState<Space>();
  useEffect(() => void readSpace().then(setSpace, () => undefined), [bytes]);
  const free = space?.free;
  return (
    <Card aria-label={t`Storage`}>
      <dl className={styles.space}>
        <div>
          <dt>
            <Trans>Used by downloads</Trans>
          </dt>
          <dd>{formatSize(bytes, locale)}</dd>
        </div>
        {free !== undefined && (
          <div>
            <dt>
              <Trans>Free for Masar</Trans>
            </dt>
            <dd>{formatSize(free, locale)}</dd>
          </div>
        )}
      </dl>
      {free !== undefined && (
        <ProgressBar label={t`Used by downloads`} fraction={bytes / (bytes + free) || 0} />
      )}
      {space && bytes > 0 && (
        <Hint>
          {space.persisted
            ? t`The browser has agreed to keep your downloads until you remove them.`
            : t`The browser may remove downloads when the device runs short of space. Installing Masar makes that less likely.`}
        </Hint>
      )}
    </Card>
  );
}

import { Trans, useLingui } from '@lingui/react/macro';
import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button, IconButton } from '#client/ui/button.tsx';
import { Card, Hint, Row, Rows } from '#client/ui/layout.tsx';
import { reportFailure } from '#client/widgets/listening/download-status.tsx';
import { formatSize } from '#client/widgets/listening/format-size.ts';
import { useTracksByUrl } from './use-tracks-by-url.ts';

/** Files that no download holds any more. They stay until she says so: a delete can be undone. */
export function Leftovers({ files }: { files: { url: string; bytes: number }[] }): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const { downloads } = useWorkspace();
  const byUrl = useTracksByUrl();
  const remove = (urls: string[]): void => void downloads.remove(urls).catch(reportFailure);
  const size = formatSize(
    files.reduce((sum, { bytes }) => sum + bytes, 0),
    locale,
  );
  return (
    <Card aria-label={t`Other files`}>
      <div>
        <h2>
          <Trans>Other files</Trans>
        </h2>
        <Hint>
          <Trans>
            These belong to no download now, for example because their playlist was deleted. They
            still play offline.
          </Trans>
        </Hint>
      </div>
      <Rows>
        {files.map(({ url, bytes }) => {
          const name = byUrl.get(url)?.name[locale] ?? t`A file that has left the catalogue`;
          return (
            <li key={url}>
              <div>
                {name}
                <Hint>{formatSize(bytes, locale)}</Hint>
              </div>
              <IconButton icon={Trash2} label={t`Remove ${name}`} onClick={() => remove([url])} />
            </li>
          );
        })}
      </Rows>
      <Row>
        <Button icon={Trash2} onClick={() => remove(files.map(({ url }) => url))}>
          <Trans>Remove these · {size}</Trans>
        </Button>
      </Row>
    </Card>
  );
}

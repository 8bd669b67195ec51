import { Trans, useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { playlistQueue } from '#client/audio/playlist-queue.ts';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useDocuments } from '#client/data/use-documents.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import { ConfirmDialog } from '#client/ui/dialog.tsx';
import { playlists } from '#domain/playlists/kind.ts';

/** Removes the files of `source`, after asking if another downloaded playlist needs some of them. */
export function RemoveDownload({ source, urls }: { source: string; urls: string[] }): ReactElement {
  const { t } = useLingui();
  const { downloads } = useWorkspace();
  const catalogue = useCatalogue();
  const [asking, setAsking] = useState(false);
  const affected = useDocuments(playlists).filter((doc) => {
    const needed = playlistQueue(doc, catalogue).entries.map(({ track }) => track.audioUrl);
    return (
      doc.id !== source &&
      needed.every((url) => downloads.has(url)) &&
      needed.some((url) => urls.includes(url))
    );
  });
  const names = new Intl.ListFormat(useLocale()).format(affected.map(({ data }) => data.name));
  const remove = (): void => void downloads.remove(urls);
  return (
    <>
      <Button variant="quiet" onClick={affected.length ? () => setAsking(true) : remove}>
        <Trans>Remove download</Trans>
      </Button>
      {asking && (
        <ConfirmDialog
          title={t`Remove download`}
          action={t`Remove`}
          onConfirm={remove}
          onClose={() => setAsking(false)}
        >
          <Trans>
            These playlists share its tracks, and will no longer play in full offline: {names}
          </Trans>
        </ConfirmDialog>
      )}
    </>
  );
}

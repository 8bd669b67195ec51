import { Trans, useLingui } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { errorText } from '#client/data/error-text.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Form } from '#client/ui/form.tsx';
import { Hint } from '#client/ui/layout.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { SearchBox } from '#client/widgets/catalogue/search-box.tsx';
import { gallery, searchGallery } from '#domain/preparation/posters/gallery.ts';
import {
  type FoundImage,
  type ImageSearch,
  imageSearch,
} from '#domain/preparation/posters/stock-photo.ts';
import { Choices, PictureChoice } from './choices.tsx';
import { PhotoCredit } from './photo-credit.tsx';

interface ChooserProps {
  current: string | null;
  onChoose: (url: string) => void;
}

type Found = ImageSearch & { query: string; page: number };

function BuiltIn({ query, current, onChoose }: ChooserProps & { query: string }): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const matching = searchGallery(query);
  return (
    <>
      <h3>
        <Trans>Built-in pictures</Trans>
      </h3>
      {matching.length === 0 && <Hint>{t`None of them matches, so here are all of them.`}</Hint>}
      <Choices label={t`Built-in pictures`}>
        {(matching.length ? matching : gallery).map(({ url, name }) => (
          <PictureChoice
            key={url}
            name={name[locale]}
            chosen={url === current}
            onChoose={() => onChoose(url)}
          >
            <img src={url} alt="" />
          </PictureChoice>
        ))}
      </Choices>
    </>
  );
}

function Photos({ found, current, onChoose }: ChooserProps & { found: Found }): ReactElement {
  const { t } = useLingui();
  const { api } = useWorkspace();
  function choose({ id, url, ixid }: FoundImage): void {
    // Unsplash counts the download for the photographer. If that call fails, the photo is still
    // chosen.
    api.json(`/images/${id}/download`, v.object({}), { json: { ixid } }).catch(() => undefined);
    onChoose(url);
  }
  if (found.source === 'gallery')
    return <Hint role="status">{t`Photo search is not set up on this server.`}</Hint>;
  if (found.results.length === 0)
    return <Hint role="status">{t`No photo matches. Try another word, or one in English.`}</Hint>;
  return (
    <Choices label={t`Photos`}>
      {found.results.map((photo) => (
        <PictureChoice
          key={photo.id}
          name={photo.description || t`Picture`}
          chosen={photo.url === current}
          caption={<PhotoCredit url={photo.url} />}
          onChoose={() => choose(photo)}
        >
          <img src={photo.thumbnailUrl} alt="" loading="lazy" />
        </PictureChoice>
      ))}
    </Choices>
  );
}

/** Photos from the server's search, above the built-in pictures, which need no network. */
export function CoverSearch({
  onClose,
  ...chooser
}: ChooserProps & { onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const { api } = useWorkspace();
  const [query, setQuery] = useState('');
  const [found, setFound] = useState<Found>();
  const photos = useMutation({
    async mutationFn({ query, before }: { query: string; before?: Found }): Promise<Found> {
      const page = (before?.page ?? 0) + 1;
      const parameters = new URLSearchParams({ query, page: String(page) });
      const reply = await api.json(`/images/search?${parameters}`, imageSearch);
      // The ranking can shift between pages, and repeat a photo.
      const all = [...(before?.results ?? []), ...reply.results];
      const results = [...new Map(all.map((photo) => [photo.id, photo])).values()];
      return { ...reply, results, query, page };
    },
    onSuccess: (next) => setFound(next),
  });
  function search(query: string, before?: Found): void {
    if (!photos.isPending) photos.mutate({ query, before });
  }
  return (
    <Dialog title={t`Find a picture`} onClose={onClose}>
      <Form onSubmit={() => query.trim() && search(query)}>
        <SearchBox label={t`Sea, mountains, home…`} query={query} onChange={setQuery} />
        {query.trim() && (
          <Button type="submit" variant="primary" aria-busy={photos.isPending}>
            <Trans>Search photos</Trans>
          </Button>
        )}
      </Form>
      {found && <Photos found={found} {...chooser} />}
      {found && found.page < found.totalPages && (
        <Button aria-busy={photos.isPending} onClick={() => search(found.query, found)}>
          <Trans>More photos</Trans>
        </Button>
      )}
      <div role="status" hidden={!photos.error}>
        <Notice tone="warning">{photos.error && errorText(photos.error)}</Notice>
      </div>
      <BuiltIn query={query} {...chooser} />
    </Dialog>
  );
}

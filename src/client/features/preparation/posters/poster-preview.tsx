import { Trans, useLingui } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { FileDown, Smartphone } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Hint, Row, Stack } from '#client/ui/layout.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { saveFile } from '#client/ui/save-file.ts';
import { Failure } from '#client/widgets/site/failure.tsx';
import type { Poster } from '#domain/preparation/posters/poster.ts';
import { posterPdf, posterWallpaper } from './drawing/export-poster.ts';
import { CoveredCanvas } from './drawing/poster-canvas.tsx';
import { wallpaper } from './drawing/sheets.ts';
import { useCover } from './drawing/use-cover.ts';
import { PhotoCredit } from './photo-credit.tsx';
import styles from './poster-screen.module.css';

/** File systems allow 255 bytes, and an Arabic letter takes two. */
const NAME_LETTERS = 60;

interface PreviewProps {
  poster: Poster;
  /** Its controls. */
  children?: ReactNode;
}

/** The large poster, and the ways to take it away. */
export function PosterPreview({ poster, children }: PreviewProps): ReactElement {
  const { t } = useLingui();
  const cover = useCover(poster.coverUrl);
  const [shrunk, setShrunk] = useState(false);
  const [onPhone, setOnPhone] = useState(false);
  const words = [poster.name, poster.goals].filter(Boolean).join('\n') || t`Focus poster`;
  const name = [...(poster.name || t`Focus poster`)].slice(0, NAME_LETTERS).join('');
  const download = useMutation({
    mutationFn: async ({ make, ending }: { make: typeof posterPdf; ending: string }) =>
      saveFile(await make(poster, cover.image), `${name}.${ending}`),
  });
  const state = { disabled: cover.status !== 'ready', 'aria-busy': download.isPending };
  const save = (make: typeof posterPdf, ending: string) => (): void => {
    if (!download.isPending) download.mutate({ make, ending });
  };
  const errors = <Failure error={download.error} />;
  return (
    <>
      <div className={styles.preview}>
        <CoveredCanvas {...{ poster, cover }} pixels={1414} label={words} onDrawn={setShrunk} />
      </div>
      <Stack tight className={styles.exports}>
        <PhotoCredit url={poster.coverUrl} />
        {shrunk && children && (
          <Hint>
            <Trans>The words are drawn smaller, so that all of them fit.</Trans>
          </Hint>
        )}
        {cover.status === 'missing' && (
          <Notice tone="warning">
            <Trans>This picture has not reached this device yet.</Trans>
          </Notice>
        )}
        {!onPhone && errors}
        <Row>
          <Button icon={FileDown} {...state} onClick={save(posterPdf, 'pdf')}>
            <Trans>Download PDF</Trans>
          </Button>
          <Button icon={Smartphone} disabled={state.disabled} onClick={() => setOnPhone(true)}>
            <Trans>Wallpaper</Trans>
          </Button>
        </Row>
      </Stack>
      {children}
      {onPhone && (
        <Dialog title={t`Wallpaper`} onClose={() => setOnPhone(false)}>
          <CoveredCanvas
            {...{ poster, cover }}
            sheet={wallpaper}
            label={words}
            className={styles.phone}
          />
          <Hint>
            <Trans>Save the picture, then set it as your wallpaper from your photos.</Trans>
          </Hint>
          {errors}
          <Button
            variant="primary"
            icon={FileDown}
            {...state}
            onClick={save(posterWallpaper, 'jpg')}
          >
            <Trans>Save the picture</Trans>
          </Button>
        </Dialog>
      )}
    </>
  );
}

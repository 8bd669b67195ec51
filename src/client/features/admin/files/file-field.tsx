import { Trans, useLingui } from '@lingui/react/macro';
import { Captions, Upload } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import { FileButton } from '#client/ui/file-button.tsx';
import { Hint, Row } from '#client/ui/layout.tsx';
import { ErrorList, Notice } from '#client/ui/notice.tsx';
import { ProgressBar } from '#client/ui/progress.tsx';
import { FieldError, TextField } from '#client/ui/text-field.tsx';
import { formatSize } from '#client/widgets/listening/format-size.ts';
import type { Asset, FileUse } from '#domain/admin/asset.ts';
import { isOwnMedia } from '#domain/catalogue/media.ts';
import { pictureTypes } from '#domain/uploads/uploads.ts';
import styles from './file-field.module.css';
import { useAssetUpload } from './use-asset-upload.ts';

const pictures = pictureTypes.join();
const accepted: Record<FileUse, string> = {
  audio: '.mp3,.m4a,.ogg,.opus,.wav,.flac',
  video: '.mp4,.m4v,.webm',
  captions: '.vtt,.srt',
  image: pictures,
  logo: pictures,
};

interface FileFieldProps {
  use: FileUse;
  label: string;
  url: string;
  error?: string;
  /** An uploaded recording comes with its length. */
  onChange: (url: string | null, seconds?: number) => void;
  /** More buttons. */
  children?: ReactNode;
}

function Preview({ use, url, label }: Pick<FileFieldProps, 'use' | 'url' | 'label'>): ReactElement {
  if (use === 'audio') return <audio controls preload="none" src={url} aria-label={label} />;
  if (use === 'video') return <video controls preload="metadata" src={url} aria-label={label} />;
  if (use !== 'captions') return <img src={url} alt="" />;
  return (
    <a href={url} download>
      <Captions /> <Trans>Download the captions</Trans>
    </a>
  );
}

export function FileField(props: FileFieldProps): ReactElement {
  const { use, label, url, error, onChange, children } = props;
  const { t } = useLingui();
  const locale = useLocale();
  const [uploaded, setUploaded] = useState<Asset>();
  const { start, cancel, progress, failure } = useAssetUpload(use, (asset) => {
    setUploaded(asset);
    onChange(asset.url, (use === 'audio' && asset.seconds) || undefined);
  });
  const hints: Record<FileUse, string> = {
    audio: t`MP3, M4A, Ogg, WAV or FLAC, up to 2 GB. MP3 plays on every device.`,
    video: t`MP4 or WebM, up to 2 GB. MP4 with H.264 plays on every device.`,
    captions: t`A WebVTT or SRT file.`,
    image: t`JPG, PNG, WebP or GIF, up to 15 MB.`,
    logo: t`A square picture is best: JPG, PNG, WebP or GIF.`,
  };
  const isFile = isOwnMedia(url);
  const [sent, size] = [progress?.fraction ?? 0, 1].map((part) =>
    formatSize(part * (progress?.file.size ?? 0), locale),
  );
  return (
    <fieldset className={styles.file} tabIndex={-1} aria-invalid={Boolean(error)}>
      <legend>{label}</legend>
      {isFile ? <Preview {...{ use, url, label }} /> : <Hint>{hints[use]}</Hint>}
      {progress ? (
        <>
          <ProgressBar label={t`Uploading`} fraction={progress.fraction} />
          <Row className={styles.progress}>
            <Hint>
              <bdi>{progress.file.name}</bdi>
              <br />
              <Trans>
                Sent {sent} of {size}
              </Trans>
            </Hint>
            <Button onClick={cancel}>{t`Cancel`}</Button>
          </Row>
        </>
      ) : (
        <Row>
          <FileButton
            label={isFile ? t`Replace the file` : t`Choose a file`}
            icon={Upload}
            accept={accepted[use]}
            onFile={start}
          />
          {isFile && (
            <Button variant="quiet" onClick={() => onChange(null)}>
              <Trans>Remove</Trans>
            </Button>
          )}
          {children}
        </Row>
      )}
      {use === 'video' && !isFile && !progress && (
        <TextField
          label={t`Or an address on YouTube or Vimeo, which plays online only`}
          type="url"
          dir="ltr"
          value={url}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
      {uploaded?.url === url && uploaded.warning && (
        <div role="alert">
          <Notice tone="warning">{uploaded.warning}</Notice>
        </div>
      )}
      {failure && <ErrorList lines={[t`The upload failed.`, ...failure]} />}
      {error && <FieldError>{error}</FieldError>}
    </fieldset>
  );
}

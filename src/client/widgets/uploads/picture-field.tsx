import { useLingui } from '@lingui/react/macro';
import { ImageUp } from 'lucide-react';
import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { errorText } from '#client/data/error-text.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { usePicked } from '#client/state/use-store.ts';
import { FileButton } from '#client/ui/file-button.tsx';
import { Hint, Row, Stack } from '#client/ui/layout.tsx';
import { ProgressBar } from '#client/ui/progress.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { AppError } from '#domain/app-error.ts';
import { pictureTypes, uploadIdOf } from '#domain/uploads/uploads.ts';
import { Picture } from './picture.tsx';
import styles from './pictures.module.css';
import { preparePicture } from './prepare-picture.ts';
import { RemovePictureButton } from './remove-picture-button.tsx';

interface PictureButtonProps {
  label: string;
  /** Called with the picture's lasting address, once it is stored on this device. */
  onChosen: (url: string) => void;
  /** Told while a photo is made ready, which can take seconds on a phone. */
  onBusy?: (busy: boolean) => void;
}

export function PictureButton({ label, onChosen, onBusy }: PictureButtonProps): ReactElement {
  const { uploads } = useWorkspace();
  const [busy, setBusy] = useState(false);
  // The form around it may have changed by the time a large photo is ready.
  const latest = useRef(onChosen);
  useLayoutEffect(() => {
    latest.current = onChosen;
  });
  async function take(file: File): Promise<void> {
    setBusy(true);
    onBusy?.(true);
    try {
      const url = await uploads.add(await preparePicture(file), file.name);
      latest.current(url);
    } catch (error) {
      const isWrongType = error instanceof AppError && error.code === 'unsupportedFile';
      // The others say what to do, which takes longer to read.
      showToast(errorText(error), { tone: 'error', ms: isWrongType ? 3000 : 8000 });
    } finally {
      setBusy(false);
      onBusy?.(false);
    }
  }
  return (
    <FileButton
      label={label}
      icon={ImageUp}
      accept={pictureTypes.join()}
      disabled={busy}
      onFile={(file) => void take(file)}
    />
  );
}

/** Says where a picture is on its way to the server, and nothing once it is there. */
export function UploadStatus({ url }: { url: string }): ReactElement | null {
  const { t } = useLingui();
  const { uploads } = useWorkspace();
  const id = uploadIdOf(url);
  const waits = usePicked(uploads.state, ({ waiting }) => waiting.some((row) => row.id === id));
  const refused = usePicked(uploads.state, ({ refused }) => refused.some((row) => row.id === id));
  const fraction = usePicked(uploads.progress, (now) => (now?.id === id ? now?.fraction : 0));
  if (fraction) return <ProgressBar label={t`Uploading`} fraction={fraction} />;
  if (refused) return <Hint>{t`The server refused this picture. See the Sync screen.`}</Hint>;
  return waits ? (
    <Hint>{t`Saved on this device. It uploads when there is a connection.`}</Hint>
  ) : null;
}

interface PictureFieldProps extends Omit<PictureButtonProps, 'onChosen'> {
  value: string | null;
  /** Shown while there is no value. */
  fallback?: string;
  onChange: (url: string | null) => void;
}

/** Chooses, shows and removes one picture. Its value is an address, for a draft or a document. */
export function PictureField({
  label,
  value,
  fallback,
  onChange,
  onBusy,
}: PictureFieldProps): ReactElement {
  const { t } = useLingui();
  const shown = value ?? fallback;
  return (
    <Stack tight role="group" aria-label={label}>
      {shown && <Picture url={shown} alt={label} className={styles.preview} />}
      {value && <UploadStatus url={value} />}
      <Row>
        <PictureButton
          label={value ? t`Change picture` : t`Choose a picture`}
          onChosen={onChange}
          onBusy={onBusy}
        />
        <RemovePictureButton url={value} onChange={onChange} />
      </Row>
    </Stack>
  );
}

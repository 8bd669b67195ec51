import { useLingui } from '@lingui/react/macro';
import { Camera } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { errorText } from '#client/data/error-text.ts';
import { uploadFile } from '#client/data/upload.ts';
import { useMe, useRefreshMe } from '#client/data/use-me.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Avatar } from '#client/ui/avatar.tsx';
import { FileButton } from '#client/ui/file-button.tsx';
import { Card, Row, Stack } from '#client/ui/layout.tsx';
import { ProgressBar } from '#client/ui/progress.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { RemovePictureButton } from '#client/widgets/uploads/remove-picture-button.tsx';
import { pictureTypes } from '#domain/uploads/uploads.ts';
import styles from './profile.module.css';

export function PictureCard(): ReactElement {
  const { t } = useLingui();
  const { api } = useWorkspace();
  const { name, picture } = useMe();
  const refreshMe = useRefreshMe();
  const [fraction, setFraction] = useState<number>();
  const busy = fraction !== undefined;

  /** Takes a new file, the address of a picture that she had, or none. */
  async function wear(next: File | string | null): Promise<void> {
    setFraction(0);
    try {
      const options = { purpose: 'avatar', onProgress: setFraction } as const;
      const json = {
        picture: next instanceof File ? (await uploadFile(api, next, options)).id : next,
      };
      await api.json('/user/me/picture', v.object({}), { method: 'PUT', json });
      await refreshMe();
      if (next) showToast(t`Saved`);
    } catch (error) {
      showToast(errorText(error), { tone: 'error' });
    } finally {
      setFraction(undefined);
    }
  }

  return (
    <Card>
      <div className={styles.person}>
        <Avatar name={name} picture={picture} large />
        <Stack tight>
          <h2>
            <bdi>{name}</bdi>
          </h2>
          <Row>
            <FileButton
              label={t`Change picture`}
              icon={Camera}
              accept={pictureTypes.join()}
              disabled={busy}
              onFile={(file) => void wear(file)}
            />
            <RemovePictureButton url={picture} disabled={busy} onChange={(url) => void wear(url)} />
          </Row>
        </Stack>
      </div>
      {busy && <ProgressBar label={t`Uploading`} fraction={fraction} />}
    </Card>
  );
}

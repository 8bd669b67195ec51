import { Trans, useLingui } from '@lingui/react/macro';
import { Camera } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { errorText } from '#client/data/error-text.ts';
import { uploadFile } from '#client/data/upload.ts';
import { useMe, useRefreshMe } from '#client/data/use-me.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Avatar } from '#client/ui/avatar.tsx';
import { Button } from '#client/ui/button.tsx';
import { FileButton } from '#client/ui/file-button.tsx';
import { Card, Row, Stack } from '#client/ui/layout.tsx';
import { ProgressBar } from '#client/ui/progress.tsx';
import { showToast } from '#client/ui/toast.tsx';
import styles from './profile.module.css';

export function PictureCard(): ReactElement {
  const { t } = useLingui();
  const { api } = useWorkspace();
  const { name, picture } = useMe();
  const refreshMe = useRefreshMe();
  const [fraction, setFraction] = useState<number>();
  const busy = fraction !== undefined;

  async function wear(file: File | null): Promise<void> {
    setFraction(0);
    try {
      const upload =
        file && (await uploadFile(api, file, { purpose: 'avatar', onProgress: setFraction }));
      const json = { picture: upload?.id ?? null };
      await api.json('/user/me/picture', v.object({}), { method: 'PUT', json });
      await refreshMe();
      showToast(t`Saved`);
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
              accept="image/jpeg,image/png"
              disabled={busy}
              onFile={(file) => void wear(file)}
            />
            {picture && (
              <Button variant="quiet" disabled={busy} onClick={() => void wear(null)}>
                <Trans>Remove picture</Trans>
              </Button>
            )}
          </Row>
        </Stack>
      </div>
      {busy && <ProgressBar label={t`Uploading`} fraction={fraction} />}
    </Card>
  );
}

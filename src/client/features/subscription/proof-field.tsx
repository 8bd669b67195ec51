import { Trans, useLingui } from '@lingui/react/macro';
import { FileCheck, Upload } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { uploadFile } from '#client/data/upload.ts';
import { useCall } from '#client/data/use-call.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { FileButton } from '#client/ui/file-button.tsx';
import { Hint, Row, Stack } from '#client/ui/layout.tsx';
import { Badge, ErrorList } from '#client/ui/notice.tsx';
import { ProgressBar } from '#client/ui/progress.tsx';
import { limits, megabytes } from '#domain/limits.ts';

export const proof = v.object({ url: v.string(), name: v.string() });
type Proof = v.InferOutput<typeof proof>;

interface ProofFieldProps {
  label: string;
  value: Proof | undefined;
  onUploaded: (proof: Proof) => void;
  onBusy: (busy: boolean) => void;
}

export function ProofField({ label, value, onUploaded, onBusy }: ProofFieldProps): ReactElement {
  const { t } = useLingui();
  const { api } = useWorkspace();
  const [fraction, setFraction] = useState(0);
  const call = useCall();

  const upload = (file: File): void =>
    call.run(async () => {
      onBusy(true);
      setFraction(0);
      const sent = uploadFile(api, file, { purpose: 'proof', onProgress: setFraction });
      const { url } = await sent.finally(() => onBusy(false));
      onUploaded({ url, name: file.name });
    });

  const limit = megabytes(limits.uploadBytes);
  return (
    <Stack tight role="group" aria-label={label}>
      <strong>{label}</strong>
      <Hint>
        <Trans>A JPG, PNG or PDF of up to {limit} MB. Only you and our Admins can see it.</Trans>
      </Hint>
      <Row>
        <FileButton
          label={value ? t`Replace the file` : t`Choose a file`}
          icon={Upload}
          accept="image/jpeg,image/png,application/pdf"
          disabled={call.busy}
          onFile={upload}
        />
        {value && !call.busy && (
          <Badge tone="good">
            <FileCheck /> <bdi>{value.name || t`Uploaded`}</bdi>
          </Badge>
        )}
      </Row>
      {call.busy && <ProgressBar label={t`Uploading`} fraction={fraction} />}
      {call.lines && <ErrorList lines={[t`The upload failed.`, ...call.lines]} />}
    </Stack>
  );
}

import { Trans, useLingui } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { FileCheck, Upload } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { errorLines } from '#client/data/error-text.ts';
import { uploadFile } from '#client/data/upload.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { FileButton } from '#client/ui/file-button.tsx';
import { Hint, Row, Stack } from '#client/ui/layout.tsx';
import { Badge, ErrorList } from '#client/ui/notice.tsx';
import { ProgressBar } from '#client/ui/progress.tsx';
import { limits, megabytes } from '#domain/limits.ts';
import { pictureTypes } from '#domain/uploads/uploads.ts';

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
  const upload = useMutation({
    mutationFn: (file: File) =>
      uploadFile(api, file, { purpose: 'proof', onProgress: setFraction }),
    onMutate() {
      onBusy(true);
      setFraction(0);
    },
    onSuccess: ({ url }, file) => onUploaded({ url, name: file.name }),
    onSettled: () => onBusy(false),
  });

  const limit = megabytes(limits.uploadBytes);
  return (
    <Stack tight role="group" aria-label={label}>
      <strong>{label}</strong>
      <Hint>
        <Trans>A picture or a PDF of up to {limit} MB. Only you and our Admins can see it.</Trans>
      </Hint>
      <Row>
        <FileButton
          label={value ? t`Replace the file` : t`Choose a file`}
          icon={Upload}
          accept={[...pictureTypes, 'application/pdf'].join()}
          disabled={upload.isPending}
          onFile={upload.mutate}
        />
        {value && !upload.isPending && (
          <Badge tone="good">
            <FileCheck /> <bdi>{value.name || t`Uploaded`}</bdi>
          </Badge>
        )}
      </Row>
      {upload.isPending && <ProgressBar label={t`Uploading`} fraction={fraction} />}
      {upload.error && <ErrorList lines={[t`The upload failed.`, ...errorLines(upload.error)]} />}
    </Stack>
  );
}

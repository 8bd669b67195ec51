import { Trans, useLingui } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { FileUp } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Digits } from '#client/i18n/digits.tsx';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { FileButton } from '#client/ui/file-button.tsx';
import { Card, Hint, Row, Rows } from '#client/ui/layout.tsx';
import { Badge } from '#client/ui/notice.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { Failure } from '#client/widgets/site/failure.tsx';
import { kinds } from '#domain/documents/registry.ts';
import { importData, type Reading, readImport } from './import-data.ts';

interface CountedProps {
  label: string;
  count: number;
  hideCount?: boolean;
}

function Counted({ label, count, hideCount }: CountedProps): ReactElement | null {
  if (count === 0) return null;
  return (
    <li>
      <Row>
        {label}
        {!hideCount && (
          <Badge>
            <Digits>{count}</Digits>
          </Badge>
        )}
      </Row>
    </li>
  );
}

function Preview({ reading, onClose }: { reading: Reading; onClose: () => void }): ReactElement {
  const { t, i18n } = useLingui();
  const workspace = useWorkspace();
  const add = useMutation({
    mutationFn: () => importData(workspace, reading),
    onSuccess() {
      showToast(t`The file was imported`);
      onClose();
    },
  });
  return (
    <Dialog title={t`Add these to your account?`} onClose={onClose}>
      <Rows>
        {kinds.map((kind) => (
          <Counted
            key={kind.name}
            label={i18n._(kind.label)}
            count={reading.additions.filter(({ doc }) => doc.kind === kind.name).length}
            hideCount={kind.singleton}
          />
        ))}
        <Counted label={t`Sync issues`} count={reading.issues.length} />
        <Counted label={t`Unfinished text`} count={reading.drafts.length} />
      </Rows>
      <Failure error={add.error} />
      <Row end>
        <Button onClick={onClose}>
          <Trans>Cancel</Trans>
        </Button>
        <Button
          variant="primary"
          aria-busy={add.isPending}
          onClick={() => add.isPending || add.mutate()}
          data-autofocus
        >
          <Trans>Import</Trans>
        </Button>
      </Row>
    </Dialog>
  );
}

export function ImportCard(): ReactElement {
  const { t } = useLingui();
  const workspace = useWorkspace();
  const [reading, setReading] = useState<Reading>();
  const read = useMutation({
    mutationFn: (file: File) => readImport(workspace, file),
    onSuccess(found) {
      if (found.additions.length + found.issues.length + found.drafts.length) setReading(found);
      else showToast(t`All that this file holds is already in your account or its trash.`);
    },
  });
  return (
    <Card>
      <h2>
        <Trans>Bring a copy in</Trans>
      </h2>
      <Hint>
        <Trans>
          Add the contents of an exported file to this account. Nothing that you have is replaced.
        </Trans>
      </Hint>
      <Failure error={read.error} />
      <Row>
        <FileButton
          label={t`Choose an exported file`}
          icon={FileUp}
          accept=".zip"
          onFile={(file) => read.isPending || read.mutate(file)}
        />
      </Row>
      {reading && <Preview reading={reading} onClose={() => setReading(undefined)} />}
    </Card>
  );
}

import { Plural, Trans } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { FileDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Button } from '#client/ui/button.tsx';
import { Card, Hint, Row } from '#client/ui/layout.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { Failure } from '#client/widgets/site/failure.tsx';
import { exportData } from './export-data.ts';

export function ExportCard(): ReactElement {
  const workspace = useWorkspace();
  const save = useMutation({ mutationFn: () => exportData(workspace) });
  const gaps = save.data;
  const missing = gaps?.pictures ?? 0;
  return (
    <Card>
      <h2>
        <Trans>Keep a copy</Trans>
      </h2>
      <Hint>
        <Trans>
          One file with all your documents, pictures and recordings. It works offline. With a
          connection it also holds your ratings, orders and feedback.
        </Trans>
      </Hint>
      {gaps?.documents && (
        <Notice tone="warning">
          <Trans>
            The file may lack documents: this device has not finished its first sync. Connect, and
            export again.
          </Trans>
        </Notice>
      )}
      {missing > 0 && (
        <Notice tone="warning">
          <Plural
            value={missing}
            one="The file lacks # picture or recording that is not on this device. Connect, and export again."
            other="The file lacks # pictures or recordings that are not on this device. Connect, and export again."
          />
        </Notice>
      )}
      <Failure error={save.error} />
      <Row>
        <Button
          variant="primary"
          icon={FileDown}
          aria-busy={save.isPending}
          onClick={() => save.isPending || save.mutate()}
        >
          <Trans>Export everything</Trans>
        </Button>
      </Row>
    </Card>
  );
}

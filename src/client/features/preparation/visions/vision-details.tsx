import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { ShownAs } from '#client/data/use-documents.ts';
import { useOpened } from '#client/data/use-opened.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { SharedBy } from '#client/widgets/sharing/shared-by.tsx';
import type { Vision } from '#domain/preparation/visions/vision.ts';
import { DetailsFoot } from '../details-foot.tsx';
import { NumberedList } from '../numbered-list.tsx';
import { VisionMenu } from './vision-menu.tsx';

interface VisionDetailsProps {
  doc: ShownAs<Vision>;
  top10: string[];
}

export function VisionDetails({ doc, top10 }: VisionDetailsProps): ReactElement {
  const { t } = useLingui();
  const { show, close } = useOpened();
  const { canEdit } = useDocumentScope();
  const { name, wishes } = doc.data;
  return (
    <Dialog title={name} onClose={close}>
      <SharedBy doc={doc} />
      <NumberedList label={t`Top 10`} items={top10} />
      {[doc.data, ...wishes].map((holder, at) => (
        <Conflicts key={at} of={holder} />
      ))}
      <DetailsFoot
        handout={{ title: name, sections: [{ body: top10 }] }}
        menu={<VisionMenu doc={doc} />}
      >
        <Button onClick={() => show(doc.id, 'all')}>
          <Trans>All wishes</Trans>
        </Button>
        {canEdit && (
          <Button onClick={() => show(doc.id, 'top')}>
            <Trans>Choose again</Trans>
          </Button>
        )}
      </DetailsFoot>
    </Dialog>
  );
}

import { Trans, useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import type { Shown } from '#client/offline/views.ts';
import { Dialog } from '#client/ui/dialog.tsx';
import { Hint } from '#client/ui/layout.tsx';
import { kindNamed } from '#domain/documents/registry.ts';
import { Recipients } from './recipients.tsx';
import { ShareForm } from './share-form.tsx';
import { ShareReport } from './share-report.tsx';
import { SharedBy } from './shared-by.tsx';
import type { Report, Sent } from './use-share-sender.ts';

/** Shares a document of any shareable kind. A recipient sees only its owner and her own access. */
export function ShareDialog({ doc, onClose }: { doc: Shown; onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const [report, setReport] = useState<Report>();
  const kind = kindNamed(doc.kind);
  if (!kind?.sharedAs) throw new Error(`A ${doc.kind} cannot be shared`);
  const entity = { entityName: kind.sharedAs, entityId: doc.id };
  const title = kind.title(doc.data);

  function onSent(sent: Sent): void {
    if (sent === 'nobody') onClose();
    if (typeof sent === 'object') setReport(sent);
  }

  return (
    <Dialog title={t`Sharing “${title}”`} onClose={onClose}>
      {doc.access?.shareId ? (
        <>
          <SharedBy doc={doc} />
          <Hint>
            <Trans>Only its owner can share it with others.</Trans>
          </Hint>
        </>
      ) : (
        <>
          <ShareForm entity={entity} onSent={onSent} />
          <Recipients entity={entity} />
        </>
      )}
      {report && <ShareReport report={report} onClose={() => setReport(undefined)} />}
    </Dialog>
  );
}

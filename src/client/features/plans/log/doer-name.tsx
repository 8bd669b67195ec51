import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { useSharedWith } from '#client/widgets/sharing/use-share-queries.ts';
import { type Doer, OWNER, SOMEONE_ELSE } from '#domain/documents/doer.ts';

/** Only the owner is sent a recipient's id. */
function RecipientName({ id }: { id: string }): ReactElement {
  const { t } = useLingui();
  const { data } = useSharedWith(
    { entityName: 'salplan', entityId: useDocumentScope().documentId },
    '',
  );
  return (
    <bdi>
      {data?.sharedItems.find(({ accessor }) => accessor.id === id)?.accessor.name ??
        t`Someone else`}
    </bdi>
  );
}

export function DoerName({ doer }: { doer: Doer }): ReactElement | null {
  const { t } = useLingui();
  const { ownerName } = useDocumentScope();
  const { userId } = useWorkspace().account;
  if (doer === userId) return null;
  if (doer === OWNER || doer === SOMEONE_ELSE)
    return <bdi>{doer === OWNER ? ownerName : t`Someone else`}</bdi>;
  return <RecipientName id={doer} />;
}

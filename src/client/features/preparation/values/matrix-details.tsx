import { Trans, useLingui } from '@lingui/react/macro';
import { ArrowDownUp } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ShownAs } from '#client/data/use-documents.ts';
import { useOpened } from '#client/data/use-opened.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { SharedBy } from '#client/widgets/sharing/shared-by.tsx';
import type { Matrix } from '#domain/preparation/values/matrix.ts';
import { DetailsFoot } from '../details-foot.tsx';
import { NumberedList } from '../numbered-list.tsx';
import { MatrixMenu } from './matrix-menu.tsx';

export function MatrixDetails({ doc }: { doc: ShownAs<Matrix> }): ReactElement {
  const { t } = useLingui();
  const { show, close } = useOpened();
  const { canEdit } = useDocumentScope();
  const { name, values, ranked } = doc.data;
  return (
    <Dialog title={name} onClose={close}>
      <SharedBy doc={doc} />
      {!ranked && (
        <Notice>
          <Trans>Not ranked yet</Trans>
        </Notice>
      )}
      <NumberedList label={t`Values`} items={values} top={ranked ? 3 : 0} />
      <Conflicts of={doc.data} />
      <DetailsFoot
        handout={{ title: name, sections: [{ body: values }] }}
        menu={<MatrixMenu doc={doc} />}
      >
        {canEdit && (
          <Button
            variant={ranked ? 'secondary' : 'primary'}
            icon={ArrowDownUp}
            onClick={() => show(doc.id, 'rank')}
          >
            {ranked ? t`Rank again` : t`Rank the values`}
          </Button>
        )}
      </DetailsFoot>
    </Dialog>
  );
}

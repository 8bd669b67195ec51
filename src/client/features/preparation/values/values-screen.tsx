import { Trans, useLingui } from '@lingui/react/macro';
import { Gem } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ShownAs } from '#client/data/use-documents.ts';
import { useOpened } from '#client/data/use-opened.ts';
import { Grid } from '#client/ui/layout.tsx';
import { Badge } from '#client/ui/notice.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { matrices } from '#domain/preparation/values/kind.ts';
import type { Matrix } from '#domain/preparation/values/matrix.ts';
import { NumberedList } from '../numbered-list.tsx';
import { ToolCard } from '../tool-card.tsx';
import { ToolPage } from '../tool-page.tsx';
import { MatrixDetails } from './matrix-details.tsx';
import { MatrixForm } from './matrix-form.tsx';
import { MatrixMenu } from './matrix-menu.tsx';
import { RankingDialog } from './ranking-dialog.tsx';

function MatrixDialog({ doc }: { doc: ShownAs<Matrix> }): ReactElement {
  const { view } = useOpened();
  const { canEdit } = useDocumentScope();
  if (canEdit && view === 'edit') return <MatrixForm doc={doc} />;
  if (canEdit && view === 'rank') return <RankingDialog doc={doc} />;
  return <MatrixDetails doc={doc} />;
}

function MatrixCard({ doc }: { doc: ShownAs<Matrix> }): ReactElement {
  return (
    <ToolCard doc={doc} menu={<MatrixMenu doc={doc} />}>
      {doc.data.ranked ? (
        <NumberedList items={doc.data.values.slice(0, 3)} />
      ) : (
        <p>
          <Badge tone="warning">
            <Trans>Not ranked yet</Trans>
          </Badge>
        </p>
      )}
    </ToolCard>
  );
}

export function ValuesScreen(): ReactElement {
  const { t } = useLingui();
  return (
    <ToolPage
      kind={matrices}
      title={t`Values`}
      icon={Gem}
      intro={t`Name the ten things that matter most to you, then weigh them two at a time to find their true order.`}
      emptyTitle={t`No values matrices yet`}
      createLabel={t`New matrix`}
      createDialog={<MatrixForm />}
      dialogOf={(doc) => <MatrixDialog doc={doc} />}
      listOf={(docs) => (
        <Grid>
          {docs.map((doc) => (
            <MatrixCard key={doc.id} doc={doc} />
          ))}
        </Grid>
      )}
    />
  );
}

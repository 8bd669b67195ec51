import { useLingui } from '@lingui/react/macro';
import { Flag } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ShownAs } from '#client/data/use-documents.ts';
import { useOpened } from '#client/data/use-opened.ts';
import { Grid } from '#client/ui/layout.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { missions } from '#domain/preparation/missions/kind.ts';
import { type Mission, topOf } from '#domain/preparation/missions/mission.ts';
import { NumberedList } from '../numbered-list.tsx';
import { ToolCard } from '../tool-card.tsx';
import { ToolPage } from '../tool-page.tsx';
import { DueLine } from './due-line.tsx';
import { MissionDetails } from './mission-details.tsx';
import { MissionMenu } from './mission-menu.tsx';
import { MissionWizard } from './mission-wizard.tsx';

function MissionDialog({ doc }: { doc: ShownAs<Mission> }): ReactElement {
  const { view } = useOpened();
  const { canEdit } = useDocumentScope();
  return canEdit && view === 'edit' ? <MissionWizard doc={doc} /> : <MissionDetails doc={doc} />;
}

export function MissionsScreen(): ReactElement {
  const { t } = useLingui();
  return (
    <ToolPage
      kind={missions}
      title={t`Missions`}
      icon={Flag}
      intro={t`A mission gives a year its direction: five skills to grow, five goals to reach, and the three of each that come first.`}
      emptyTitle={t`No missions yet`}
      createLabel={t`New mission`}
      createDialog={<MissionWizard />}
      dialogOf={(doc) => <MissionDialog doc={doc} />}
      listOf={(docs) => (
        <Grid>
          {docs.map((doc) => (
            <ToolCard key={doc.id} doc={doc} menu={<MissionMenu doc={doc} />}>
              <NumberedList items={topOf(doc.data.goals).map(({ name }) => name)} />
              <DueLine dueDate={doc.data.dueDate} />
            </ToolCard>
          ))}
        </Grid>
      )}
    />
  );
}

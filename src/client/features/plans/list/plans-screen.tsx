import { Trans, useLingui } from '@lingui/react/macro';
import { ListChecks } from 'lucide-react';
import type { ReactElement } from 'react';
import { type ShownAs, useDocuments, useSingleton } from '#client/data/use-documents.ts';
import { Grid, Stack } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { DocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { NoDocuments } from '#client/widgets/documents/no-documents.tsx';
import { SharedNews } from '#client/widgets/sharing/shared-news.tsx';
import { folders } from '#domain/plans/folders/kind.ts';
import { plans } from '#domain/plans/kind.ts';
import type { Plan } from '#domain/plans/plan.ts';
import { FolderSection } from '../folders/folder-section.tsx';
import { NewFolderForm } from '../folders/new-folder-form.tsx';
import { useFolders } from '../folders/use-folders.ts';
import { ImportPlanButton } from '../spreadsheets/import-plan.tsx';
import { NewPlanForm } from './new-plan-form.tsx';
import { PlanCard } from './plan-card.tsx';
import styles from './plans-screen.module.css';

function Cards({ docs, heading }: { docs: ShownAs<Plan>[]; heading: 'h2' | 'h3' }): ReactElement {
  return (
    <Grid>
      {docs.map((doc) => (
        <li key={doc.id}>
          <PlanCard doc={doc} heading={heading} />
        </li>
      ))}
    </Grid>
  );
}

export function PlansScreen(): ReactElement {
  const { t } = useLingui();
  const docs = useDocuments(plans);
  const foldersDoc = useSingleton(folders);
  const { all, folderOf } = useFolders();
  const filed = docs.map((doc) => ({ doc, folder: folderOf(doc.id) }));
  const docsIn = (folderId?: string): ShownAs<Plan>[] =>
    filed.flatMap(({ doc, folder }) => (folder?.id === folderId ? doc : []));
  const loose = docsIn(undefined);
  return (
    <Page programme="preparation" title={t`Plans`} actions={<ImportPlanButton />}>
      <SharedNews kind={plans} />
      <div className={styles.forms}>
        <NewPlanForm />
        <NewFolderForm />
      </div>
      <Stack>
        <DocumentScope doc={foldersDoc}>
          {all.map((folder) => {
            const inside = docsIn(folder.id);
            return (
              <FolderSection key={folder.id} folder={folder} count={inside.length}>
                <Cards docs={inside} heading="h3" />
              </FolderSection>
            );
          })}
        </DocumentScope>
        {loose.length > 0 && <Cards docs={loose} heading="h2" />}
      </Stack>
      {docs.length === 0 && (
        <NoDocuments icon={ListChecks} title={t`No plans yet`}>
          <Trans>
            A plan breaks the aspects of your life into goals, and goals into actions that you can
            tick off. Name your first one above.
          </Trans>
        </NoDocuments>
      )}
    </Page>
  );
}

import { plural } from '@lingui/core/macro';
import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { Archive, Inbox, ListChecks, MessageCircle, Sprout } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useComments } from '#client/data/use-comments.ts';
import { type ShownAs, useDocuments, useBuiltIn } from '#client/data/use-documents.ts';
import { Button, ButtonLink } from '#client/ui/button.tsx';
import { Grid, Stack } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { TileLink } from '#client/ui/tile.tsx';
import { roomAt, useSteps } from '#client/ui/use-steps.ts';
import { DocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { NoDocuments } from '#client/widgets/documents/no-documents.tsx';
import { SharedNews } from '#client/widgets/sharing/shared-news.tsx';
import { isBuiltIn } from '#domain/documents/kind.ts';
import { folders } from '#domain/plans/folders/kind.ts';
import { plans } from '#domain/plans/kind.ts';
import { isFinished } from '#domain/plans/log/amounts.ts';
import { actionsOf, type Plan } from '#domain/plans/plan.ts';
import { FolderSection } from '../folders/folder-section.tsx';
import { NewFolderForm } from '../folders/new-folder-form.tsx';
import { useFolders } from '../folders/use-folders.ts';
import { ImportPlanButton } from '../spreadsheets/import-plan.tsx';
import { NewPlanForm } from './new-plan-form.tsx';
import { PlanCard } from './plan-card.tsx';
import styles from './plans-screen.module.css';

/** A card's share of the page's height. Wide screens have up to three in a row. */
const cardPx = (): number => 170 / Math.min(3, Math.ceil(innerWidth / 500));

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
  const every = useDocuments(plans).filter((doc) => !isBuiltIn(doc));
  const waiting = actionsOf(useBuiltIn(plans).data).filter((one) => !isFinished(one)).length;
  const docs = every.filter(({ data }) => !data.archived);
  const archived = every.filter(({ data }) => data.archived);
  const [showsArchive, setShowsArchive] = useState(false);
  const hasComments = useComments().size > 0;
  const foldersDoc = useBuiltIn(folders);
  const { all, folderOf } = useFolders();
  const filed = docs.map((doc) => ({ doc, folder: folderOf(doc.id) }));
  const docsIn = (folderId?: string): ShownAs<Plan>[] =>
    filed.flatMap(({ doc, folder }) => (folder?.id === folderId ? doc : []));
  const groups = all.map((folder) => ({ folder, inside: docsIn(folder.id) }));
  const loose = docsIn(undefined);
  const room = roomAt(useSteps(docs.length / roomAt(0, cardPx())), cardPx());
  const drawn = new Set([...groups.flatMap(({ inside }) => inside), ...loose].slice(0, room));
  const isDrawn = (doc: ShownAs<Plan>): boolean => drawn.has(doc);
  const starters = (
    <ButtonLink to="/start" icon={Sprout}>
      <Trans>Starter goals</Trans>
    </ButtonLink>
  );
  return (
    <Page programme="preparation" title={t`Plans`} actions={<ImportPlanButton />}>
      <SharedNews kind={plans} />
      <div className={styles.forms}>
        <NewPlanForm />
        <NewFolderForm />
      </div>
      <Stack>
        {waiting > 0 && (
          <TileLink
            to="/inbox"
            icon={Inbox}
            label={t`Inbox`}
            hint={t`${plural(waiting, { one: '# action', other: '# actions' })}`}
          />
        )}
        {hasComments && (
          <TileLink
            to="/comments"
            icon={MessageCircle}
            label={t`Comments`}
            hint={t`On all your plans`}
          />
        )}
        <DocumentScope doc={foldersDoc}>
          {groups.map(({ folder, inside }) => (
            <FolderSection key={folder.id} folder={folder} count={inside.length}>
              <Cards docs={inside.filter(isDrawn)} heading="h3" />
            </FolderSection>
          ))}
        </DocumentScope>
        {loose.length > 0 && <Cards docs={loose.filter(isDrawn)} heading="h2" />}
      </Stack>
      {archived.length > 0 && (
        <Stack>
          <Button
            variant="quiet"
            icon={Archive}
            aria-expanded={showsArchive}
            onClick={() => setShowsArchive(!showsArchive)}
          >
            <Plural value={archived.length} one="# archived plan" other="# archived plans" />
          </Button>
          {showsArchive && <Cards docs={archived} heading="h2" />}
        </Stack>
      )}
      {every.length === 0 && (
        <NoDocuments icon={ListChecks} title={t`No plans yet`} action={starters}>
          <Trans>
            A plan breaks the aspects of your life into goals, and goals into actions that you can
            tick off. Name your first one above.
          </Trans>
        </NoDocuments>
      )}
    </Page>
  );
}

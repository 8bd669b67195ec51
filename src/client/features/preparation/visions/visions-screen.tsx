import { useLingui } from '@lingui/react/macro';
import { Telescope } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import type { ShownAs } from '#client/data/use-documents.ts';
import { useOpened } from '#client/data/use-opened.ts';
import { Grid, Stack } from '#client/ui/layout.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { createVision } from '#domain/preparation/visions/commands.ts';
import { visions } from '#domain/preparation/visions/kind.ts';
import {
  picksOf,
  stateOf,
  type Vision,
  type VisionState,
} from '#domain/preparation/visions/vision.ts';
import { NameDialog } from '../name-dialog.tsx';
import { ToolPage } from '../tool-page.tsx';
import { AllWishes } from './all-wishes.tsx';
import { TopWishesDialog } from './top-wishes-dialog.tsx';
import { VisionCard } from './vision-card.tsx';
import { VisionDetails } from './vision-details.tsx';
import { WishListDialog } from './wish-list-dialog.tsx';

function VisionDialog({ doc }: { doc: ShownAs<Vision> }): ReactElement {
  const { view } = useOpened();
  const { canEdit } = useDocumentScope();
  const state = stateOf(doc.data);
  if (view === 'all') return <AllWishes doc={doc} />;
  if (canEdit && view === 'edit') return <WishListDialog doc={doc} />;
  if (canEdit && (view === 'top' || state === 'incompleted-vision'))
    return <TopWishesDialog doc={doc} />;
  if (state === 'completed-vision')
    return <VisionDetails doc={doc} top10={picksOf(doc.data).top10} />;
  return canEdit ? <WishListDialog doc={doc} /> : <AllWishes doc={doc} />;
}

function Lists({ docs }: { docs: ShownAs<Vision>[] }): ReactElement[] {
  const { t } = useLingui();
  const lists: [VisionState, string][] = [
    ['incompleted-wishes', t`Wish lists`],
    ['incompleted-vision', t`Visions in progress`],
    ['completed-vision', t`Completed visions`],
  ];
  return lists.flatMap(([state, title]) => {
    const inside = docs.filter(({ data }) => stateOf(data) === state);
    if (inside.length === 0) return [];
    return (
      <Stack key={state} role="region" aria-label={title}>
        <h2>{title}</h2>
        <Grid>
          {inside.map((doc) => (
            <VisionCard key={doc.id} doc={doc} />
          ))}
        </Grid>
      </Stack>
    );
  });
}

export function VisionsScreen(): ReactElement {
  const { t } = useLingui();
  const { submit } = useCommands();
  return (
    <ToolPage
      kind={visions}
      title={t`Visions`}
      icon={Telescope}
      intro={t`Write down everything that you wish for. Keep the twenty that you want most, then the ten that become your vision.`}
      emptyTitle={t`No visions yet`}
      createLabel={t`New wish list`}
      createDialog={
        <NameDialog
          draftName="new-vision"
          title={t`New wish list`}
          label={t`List name`}
          example={t`Example: Five years from now`}
          onCreate={(vision) => submit(createVision, vision)}
        />
      }
      dialogOf={(doc) => <VisionDialog doc={doc} />}
      listOf={(docs) => <Lists docs={docs} />}
    />
  );
}

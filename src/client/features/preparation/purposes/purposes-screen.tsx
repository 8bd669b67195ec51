import { Trans, useLingui } from '@lingui/react/macro';
import { Compass } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { type ShownAs, useDocuments } from '#client/data/use-documents.ts';
import { useOpened } from '#client/data/use-opened.ts';
import { permissionIn } from '#client/offline/views.ts';
import { ButtonLink } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { Grid } from '#client/ui/layout.tsx';
import { Tabs } from '#client/ui/tabs.tsx';
import { createPurpose } from '#domain/preparation/purposes/commands.ts';
import { purposes } from '#domain/preparation/purposes/kind.ts';
import type { Purpose } from '#domain/preparation/purposes/purpose.ts';
import { matrices } from '#domain/preparation/values/kind.ts';
import { NameDialog } from '../name-dialog.tsx';
import { ToolPage } from '../tool-page.tsx';
import { PurposeCard } from './purpose-card.tsx';
import { PurposeDialog } from './purpose-dialog.tsx';

type Tab = 'own' | 'archive' | 'shared';

function tabOf(doc: ShownAs<Purpose>): Tab {
  if (permissionIn(doc) !== 'owner') return 'shared';
  return doc.data.archived ? 'archive' : 'own';
}

function PurposeTabs({ docs }: { docs: ShownAs<Purpose>[] }): ReactElement {
  const { t } = useLingui();
  const [tab, setTab] = useState<Tab>(
    docs.every((doc) => tabOf(doc) === 'shared') ? 'shared' : 'own',
  );
  // A purpose that was just made, or reached by a link, is in sight when its dialog closes.
  const { open } = useOpened();
  const opened = docs.find(({ id }) => id === open);
  const [followedId, setFollowedId] = useState<string>();
  if (opened?.id !== followedId) {
    setFollowedId(opened?.id);
    if (opened) setTab(tabOf(opened));
  }
  const inside = docs.filter((doc) => tabOf(doc) === tab);
  const tabs: { value: Tab; label: string }[] = [
    { value: 'own', label: t`Purposes` },
    { value: 'archive', label: t`Archive` },
    { value: 'shared', label: t`Shared with me` },
  ];
  const whatComes = {
    own: t`The purposes that you are working on and living by appear here.`,
    archive: t`Archive a purpose that you have outgrown, and it is kept here.`,
    shared: t`Purposes that others share with you appear here.`,
  };
  return (
    <Tabs label={t`Purposes`} value={tab} tabs={tabs} onChange={setTab}>
      {inside.length === 0 ? (
        <EmptyState icon={Compass} title={t`Nothing here yet`}>
          {whatComes[tab]}
        </EmptyState>
      ) : (
        <Grid>
          {inside.map((doc) => (
            <PurposeCard key={doc.id} doc={doc} />
          ))}
        </Grid>
      )}
    </Tabs>
  );
}

function NewPurposeDialog(): ReactElement {
  const { t } = useLingui();
  const { close } = useOpened();
  const { submit } = useCommands();
  if (useDocuments(matrices).length === 0) {
    return (
      <Dialog title={t`New purpose`} onClose={close}>
        <p>
          <Trans>A purpose rests on your values. Create at least one values matrix first.</Trans>
        </p>
        <ButtonLink variant="primary" to="/content/preparation/values" search={{ open: 'new' }}>
          <Trans>New matrix</Trans>
        </ButtonLink>
      </Dialog>
    );
  }
  return (
    <NameDialog
      draftName="new-purpose"
      title={t`New purpose`}
      label={t`Title`}
      example={t`Example: What I live for`}
      onCreate={(purpose) => submit(createPurpose, purpose)}
    />
  );
}

export function PurposesScreen(): ReactElement {
  const { t } = useLingui();
  return (
    <ToolPage
      kind={purposes}
      title={t`Purposes`}
      icon={Compass}
      intro={t`Look at each aspect of your life, find what you most want from it, and say in your own words what you live for.`}
      emptyTitle={t`No purposes yet`}
      createLabel={t`New purpose`}
      createDialog={<NewPurposeDialog />}
      dialogOf={(doc) => <PurposeDialog doc={doc} />}
      listOf={(docs) => <PurposeTabs docs={docs} />}
    />
  );
}

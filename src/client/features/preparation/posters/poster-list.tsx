import { Trans, useLingui } from '@lingui/react/macro';
import { Link, useNavigate } from '@tanstack/react-router';
import { Image, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { newId } from '#client/data/device.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { type ShownAs, useDocuments } from '#client/data/use-documents.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { ConflictBadge } from '#client/widgets/documents/conflicts.tsx';
import { useDocumentNames } from '#client/widgets/documents/use-document-names.ts';
import { SharedBy } from '#client/widgets/sharing/shared-by.tsx';
import { createPoster } from '#domain/preparation/posters/commands.ts';
import { posters } from '#domain/preparation/posters/kind.ts';
import { type Poster, posterContent } from '#domain/preparation/posters/poster.ts';
import { PosterCanvas } from './drawing/poster-canvas.tsx';
import styles from './focus.module.css';
import { PhotoCredit } from './photo-credit.tsx';
import { PosterMenu } from './poster-menu.tsx';
import { Shelf } from './shelf.tsx';
import { TemplateChooser } from './template-chooser.tsx';

function PosterCard({ doc }: { doc: ShownAs<Poster> }): ReactElement {
  const { titleOf } = useDocumentNames();
  return (
    <li className={styles.card}>
      <PosterCanvas poster={doc.data} />
      <div className={styles.head}>
        <h3>
          <Link to="/content/preparation/focus/$id" params={{ id: doc.id }}>
            <bdi>{titleOf(posters, doc)}</bdi>
          </Link>
        </h3>
        <ConflictBadge doc={doc} />
        <PosterMenu doc={doc} />
      </div>
      <SharedBy doc={doc} />
      <PhotoCredit url={doc.data.coverUrl} />
    </li>
  );
}

function NewPoster({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const { run } = useCommands();
  const navigate = useNavigate();
  function create(look: Partial<Poster>): void {
    const id = newId();
    if (run(createPoster, { id, ...look }))
      void navigate({ to: '/content/preparation/focus/$id', params: { id } });
  }
  return (
    <Dialog title={t`Choose a template`} onClose={onClose}>
      <TemplateChooser poster={v.parse(posterContent, {})} onChoose={create} />
    </Dialog>
  );
}

export function PosterList(): ReactElement {
  const { t } = useLingui();
  const [creating, setCreating] = useState(false);
  const action = (
    <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
      <Trans>New poster</Trans>
    </Button>
  );
  const empty = (
    <EmptyState icon={Image} title={t`No posters yet`} action={action}>
      <Trans>
        A poster sets your goals over a picture that moves you, to print or to use as a wallpaper.
      </Trans>
    </EmptyState>
  );
  const cards = useDocuments(posters).map((doc) => <PosterCard key={doc.id} doc={doc} />);
  return (
    <>
      <Shelf kind={posters} title={t`Posters`} {...{ action, empty, cards }} />
      {creating && <NewPoster onClose={() => setCreating(false)} />}
    </>
  );
}

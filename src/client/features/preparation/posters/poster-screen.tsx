import { useLingui } from '@lingui/react/macro';
import { useNavigate, useParams } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { type ShownAs, useDocument } from '#client/data/use-documents.ts';
import { permissionIn } from '#client/offline/views.ts';
import { Page } from '#client/ui/page.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { DocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { MissingDocument } from '#client/widgets/documents/missing-document.tsx';
import { SharedBy } from '#client/widgets/sharing/shared-by.tsx';
import { posters } from '#domain/preparation/posters/kind.ts';
import type { Poster } from '#domain/preparation/posters/poster.ts';
import { PosterControls } from './poster-controls.tsx';
import { PosterMenu } from './poster-menu.tsx';
import { PosterPreview } from './poster-preview.tsx';
import styles from './poster-screen.module.css';
import { usePosterEdit } from './use-poster-edit.ts';

function PosterEditor({ doc }: { doc: ShownAs<Poster> }): ReactElement {
  const edit = usePosterEdit(doc);
  return (
    <div className={styles.editor}>
      <PosterPreview poster={edit.live}>
        <PosterControls edit={edit} />
      </PosterPreview>
    </div>
  );
}

export function PosterScreen(): ReactElement {
  const { t } = useLingui();
  const { id = '' } = useParams({ strict: false });
  const doc = useDocument(posters, id);
  const navigate = useNavigate();
  const title = doc?.data.name || t`Focus poster`;
  if (doc?.deletedAt !== null) {
    return (
      <Page programme="preparation" title={title}>
        <MissingDocument doc={doc} />
      </Page>
    );
  }
  const toList = (): void => void navigate({ to: '/content/preparation/focus' });
  return (
    <DocumentScope doc={doc}>
      <Page
        programme="preparation"
        title={title}
        heading={<bdi className={styles.title}>{title}</bdi>}
        actions={<PosterMenu doc={doc} onDeleted={toList} />}
      >
        <SharedBy doc={doc} />
        <Conflicts of={doc.data} />
        {permissionIn(doc) === 'read' ? (
          <PosterPreview poster={doc.data} />
        ) : (
          <PosterEditor key={id} doc={doc} />
        )}
      </Page>
    </DocumentScope>
  );
}

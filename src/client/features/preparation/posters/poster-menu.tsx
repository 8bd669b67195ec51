import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { errorText } from '#client/data/error-text.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { type ShownAs, useDocuments } from '#client/data/use-documents.ts';
import { permissionIn } from '#client/offline/views.ts';
import { showToast } from '#client/ui/toast.tsx';
import { DocumentMenu } from '#client/widgets/documents/document-menu.tsx';
import { useDocumentNames } from '#client/widgets/documents/use-document-names.ts';
import { attempt, AppError } from '#domain/app-error.ts';
import { films } from '#domain/preparation/films/kind.ts';
import { checkNotInFilms } from '#domain/preparation/films/slides.ts';
import { deletePoster } from '#domain/preparation/posters/commands.ts';
import { posters } from '#domain/preparation/posters/kind.ts';
import type { Poster } from '#domain/preparation/posters/poster.ts';

interface PosterMenuProps {
  doc: ShownAs<Poster>;
  onDeleted?: () => void;
}

export function PosterMenu({ doc, onDeleted }: PosterMenuProps): ReactElement {
  const { t } = useLingui();
  const { remove } = useCommands();
  const name = useDocumentNames().titleOf(posters, doc);
  const own = useDocuments(films).flatMap((film) =>
    permissionIn(film) === 'owner' ? film.data : [],
  );
  function deleteUnlessInUse(): void {
    const refusal = attempt(() => checkNotInFilms(doc.id, own));
    if (refusal instanceof AppError) return showToast(errorText(refusal), { tone: 'error' });
    remove(deletePoster, { posterId: doc.id }, t`Deleted “${name}”`);
    onDeleted?.();
  }
  // The menu and its dialogs need something to call a poster that has no title.
  const named = { ...doc, data: { ...doc.data, name } };
  return <DocumentMenu doc={named} onDelete={deleteUnlessInUse} />;
}

import { Trans, useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { errorLines } from '#client/data/error-text.ts';
import type { ShownAs } from '#client/data/use-documents.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Form } from '#client/ui/form.tsx';
import { Row, Stack } from '#client/ui/layout.tsx';
import { ErrorList } from '#client/ui/notice.tsx';
import { Tabs } from '#client/ui/tabs.tsx';
import { TextArea, TextField } from '#client/ui/text-field.tsx';
import { attempt, AppError } from '#domain/app-error.ts';
import {
  canReach,
  type FilmDraft,
  filmTabs,
  togglePoster,
} from '#domain/preparation/films/film-draft.ts';
import type { Film } from '#domain/preparation/films/film.ts';
import { MusicChooser, PosterChooser } from './film-choosers.tsx';
import styles from './film-dialog.module.css';
import { useFilmForm } from './use-film-form.ts';

interface FilmDialogProps {
  /** The film to edit. Without it, the dialog makes a new one. */
  doc?: ShownAs<Film>;
  onClose: () => void;
}

export function FilmDialog({ doc, onClose }: FilmDialogProps): ReactElement {
  const { t } = useLingui();
  const form = useFilmForm(doc);
  const { draft, choices, tracks, discard } = form;
  const [errors, setErrors] = useState<string[]>();
  // A whole film can be saved from any tab. One that is not leads on to what it lacks.
  const next =
    doc && canReach(draft, 'create') ? undefined : filmTabs[filmTabs.indexOf(draft.tab) + 1];
  const labels = { title: t`Title`, posters: t`Posters`, music: t`Music` };
  const title = doc ? t`Edit the film` : t`New film`;

  function update(changes: Partial<FilmDraft>): void {
    setErrors(undefined);
    form.update(changes);
  }

  function goOn(): void {
    if (next) return update({ tab: next });
    const refusal = attempt(form.save);
    if (refusal instanceof AppError) setErrors(errorLines(refusal));
    else onClose();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={goOn}>
        <Tabs
          label={title}
          value={draft.tab}
          tabs={filmTabs.map((value) => ({
            value,
            label: labels[value],
            disabled: !canReach(draft, value),
          }))}
          onChange={(tab) => update({ tab })}
        >
          <Stack className={styles.panel}>
            {draft.tab === 'title' && (
              <>
                <TextField
                  label={labels.title}
                  data-autofocus
                  value={draft.title}
                  onChange={({ target }) => update({ title: target.value })}
                />
                <TextArea
                  label={t`Description (optional)`}
                  value={draft.description}
                  onChange={({ target }) => update({ description: target.value })}
                />
              </>
            )}
            {draft.tab === 'posters' && (
              <PosterChooser
                choices={choices}
                chosen={draft.posterIds}
                onToggle={(id) => update(togglePoster(draft, id))}
              />
            )}
            {draft.tab === 'music' && (
              <MusicChooser
                tracks={tracks}
                chosen={draft.trackKey}
                onChoose={(trackKey) => update({ trackKey })}
              />
            )}
          </Stack>
        </Tabs>
        {errors && <ErrorList lines={errors} />}
        <Row end>
          {doc && discard && (
            <Button variant="quiet" onClick={discard}>
              <Trans>Discard draft</Trans>
            </Button>
          )}
          <Button type="submit" variant="primary" disabled={!canReach(draft, next ?? 'create')}>
            {next ? t`Next` : doc ? t`Save` : t`Create film`}
          </Button>
        </Row>
      </Form>
    </Dialog>
  );
}

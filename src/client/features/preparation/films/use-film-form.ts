import { useLingui } from '@lingui/react/macro';
import { newId } from '#client/data/device.ts';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { type ShownAs, useDocuments } from '#client/data/use-documents.ts';
import { useSharedDraft } from '#client/data/use-draft.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { showToast } from '#client/ui/toast.tsx';
import { checkText } from '#client/widgets/documents/check-text.ts';
import { useMixCopies } from '#client/widgets/listening/mixes/use-mixes.ts';
import { tracksOf } from '#domain/catalogue/tracks.ts';
import { changedFields } from '#domain/documents/changed-fields.ts';
import { sameValue } from '#domain/documents/field-edits.ts';
import type { Playable } from '#domain/listening/mixes/playable.ts';
import {
  addSlide,
  createFilm,
  editFilm,
  removeSlide,
  reorderSlides,
} from '#domain/preparation/films/commands.ts';
import {
  blankFilm,
  draftOf,
  type FilmDraft,
  filmDraft,
  stillPossible,
} from '#domain/preparation/films/film-draft.ts';
import { type Film, filmFields, type Slide } from '#domain/preparation/films/film.ts';
import { filmMix, musicFields, musicOf } from '#domain/preparation/films/music.ts';
import { slideChoices, slideSteps } from '#domain/preparation/films/slide-choices.ts';
import { posters } from '#domain/preparation/posters/kind.ts';
import { useSlides } from './use-slides.ts';

interface FilmForm {
  draft: FilmDraft;
  choices: Slide[];
  tracks: Playable[];
  update: (changes: Partial<FilmDraft>) => void;
  /** Throws an AppError if it is refused. */
  save: () => void;
  /** Undefined while there is nothing to discard. */
  discard: (() => void) | undefined;
}

/** The form of a new film, or of `doc`. An edit sends only what she changed since it opened. */
export function useFilmForm(doc: ShownAs<Film> | undefined): FilmForm {
  const { t } = useLingui();
  const locale = useLocale();
  const { submit } = useCommands(doc?.id);
  const catalogue = useCatalogue();
  const mixes = useMixCopies(doc?.data.mix).flatMap((mix) => filmMix(mix, catalogue) ?? []);
  const tracks = [...tracksOf(catalogue), ...mixes];
  const held = useSlides(doc);
  const choices = slideChoices(held, useDocuments(posters));
  const [stored, store] = useSharedDraft(doc ? `${doc.id}.film` : 'new-film', filmDraft);
  const opened = doc ? draftOf(doc.data, musicOf(doc.data, catalogue)?.key ?? null) : blankFilm;
  const draft = stillPossible(
    stored ?? opened,
    choices.map(({ id }) => id),
    tracks.map(({ key }) => key),
  );
  const isHeld = (id: string): boolean => held.some((slide) => slide.id === id);

  function update(changes: Partial<FilmDraft>): void {
    const next = { ...draft, ...changes };
    const { title, description, base } = next;
    const isTyped = title !== base?.title || description !== base.description;
    const text = isTyped ? `${title}\n${description}`.trim() : '';
    store(next, { label: doc ? t`Focus film` : t`New film`, text });
  }

  function saveSlides(filmId: string, before: string[], chosen: Slide[]): void {
    const added = chosen.filter(({ id }) => !isHeld(id));
    const removed = before.filter((id) => isHeld(id) && !draft.posterIds.includes(id));
    for (const step of slideSteps(held.length, added, removed)) {
      if ('add' in step) submit(addSlide, { filmId, ...step.add });
      else submit(removeSlide, { slideId: step.remove });
    }
    const newOrder = chosen.map(({ id }) => id);
    if (!sameValue(before, newOrder)) submit(reorderSlides, { filmId, newOrder });
  }

  function save(): void {
    const name = checkText(filmFields.title, draft.title, t`Title`);
    const description = checkText(filmFields.description, draft.description, t`Description`);
    const track = tracks.find(({ key }) => key === draft.trackKey);
    if (!track) return;
    const music = musicFields(track, locale);
    const chosen = draft.posterIds
      .flatMap((id) => choices.find((choice) => choice.id === id) ?? [])
      .map((slide) => (isHeld(slide.id) ? slide : { ...slide, id: newId() }));
    const { base } = draft;
    if (doc && base) {
      const words = changedFields(base, { title: name, description });
      submit(editFilm, { filmId: doc.id, ...words, ...(track.key !== base.trackKey && music) });
      saveSlides(doc.id, base.posterIds, chosen);
    } else {
      submit(createFilm, { id: newId(), title: name, description, posters: chosen, ...music });
    }
    store(undefined);
    showToast(doc ? t`Saved` : t`Created “${name}”`);
  }

  return { draft, choices, tracks, update, save, discard: stored && (() => store(undefined)) };
}

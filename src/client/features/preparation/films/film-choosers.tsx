import { msg } from '@lingui/core/macro';
import { Trans, useLingui } from '@lingui/react/macro';
import { ImageOff } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import { Digits } from '#client/i18n/digits.tsx';
import { useLocale } from '#client/i18n/use-locale.ts';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { Hint } from '#client/ui/layout.tsx';
import { queueOf } from '#client/widgets/catalogue/queues.ts';
import { NoTracks } from '#client/widgets/catalogue/search-box.tsx';
import { formatLength } from '#client/widgets/catalogue/track-length.ts';
import { DownloadedMark } from '#client/widgets/listening/download-control.tsx';
import { useStopOnLeaving } from '#client/widgets/listening/mixes/use-own-queue.ts';
import { PlayButton } from '#client/widgets/listening/play-button.tsx';
import { isMix, type Playable } from '#domain/listening/mixes/playable.ts';
import type { Slide } from '#domain/preparation/films/film.ts';
import { Choices, PictureChoice } from '../posters/choices.tsx';
import { PosterCanvas } from '../posters/drawing/poster-canvas.tsx';
import styles from './film-dialog.module.css';

const musicKinds = {
  chakra: msg`Chakras`,
  solfeggio: msg`Solfeggio`,
  wave: msg`Waves`,
  balance: msg`Balance gate`,
  mix: msg`Mixes`,
};

interface PosterChooserProps {
  choices: Slide[];
  chosen: string[];
  onToggle: (id: string) => void;
}

export function PosterChooser({ choices, chosen, onToggle }: PosterChooserProps): ReactElement {
  const { t } = useLingui();
  if (choices.length === 0) {
    return (
      <EmptyState icon={ImageOff} title={t`No poster has a cover yet`}>
        <Trans>Make a poster with a picture first. This film will wait for you.</Trans>
      </EmptyState>
    );
  }
  return (
    <>
      <Hint>
        <Trans>Choose the posters in the order that they should show.</Trans>
      </Hint>
      <Choices label={t`Posters`}>
        {choices.map((slide) => {
          const place = chosen.indexOf(slide.id) + 1;
          return (
            <PictureChoice
              key={slide.id}
              name={slide.name || t`Focus poster`}
              chosen={place > 0}
              mark={place > 0 && <Digits>{place}</Digits>}
              onChoose={() => onToggle(slide.id)}
            >
              <PosterCanvas poster={slide} pixels={360} />
            </PictureChoice>
          );
        })}
      </Choices>
    </>
  );
}

const PREVIEW = 'film-preview';

interface MusicChooserProps {
  tracks: Playable[];
  chosen: string | null;
  onChoose: (key: string) => void;
}

export function MusicChooser({ tracks, chosen, onChoose }: MusicChooserProps): ReactElement {
  const { i18n } = useLingui();
  const locale = useLocale();
  const group = useId();
  useStopOnLeaving(PREVIEW);
  function row(track: Playable): ReactElement {
    const name = track.name[locale];
    return (
      <div key={track.key} className={styles.track}>
        <label>
          <input
            type="radio"
            name={group}
            checked={track.key === chosen}
            onChange={() => onChoose(track.key)}
          />
          {name}
        </label>
        <DownloadedMark track={track} />
        <Hint>{formatLength(track.seconds)}</Hint>
        <PlayButton name={name} queue={queueOf(PREVIEW, name, [track])} entryId={track.key} />
      </div>
    );
  }
  const shelves = Object.entries(musicKinds).flatMap(([kind, heading]) => {
    const rows = tracks
      .filter((track) => (isMix(track) ? 'mix' : track.entityName) === kind)
      .map(row);
    return rows.length === 0 ? (
      []
    ) : (
      <fieldset key={kind}>
        <legend className={styles.kind}>{i18n._(heading)}</legend>
        {rows}
      </fieldset>
    );
  });
  return shelves.length ? <>{shelves}</> : <NoTracks />;
}

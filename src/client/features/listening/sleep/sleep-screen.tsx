import { useLingui } from '@lingui/react/macro';
import { Pause, Play, SlidersVertical } from 'lucide-react';
import type { ReactElement } from 'react';
import * as v from 'valibot';
import { usePlayer } from '#client/audio/use-player.ts';
import { useDraft } from '#client/data/use-draft.ts';
import { formatNumber } from '#client/i18n/format-number.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { useStore } from '#client/state/use-store.ts';
import { Button, ButtonLink } from '#client/ui/button.tsx';
import { Choice } from '#client/ui/choice.tsx';
import { Page } from '#client/ui/page.tsx';
import { NoTracks } from '#client/widgets/catalogue/search-box.tsx';
import { CatalogueGate } from '#client/widgets/listening/catalogue-gate.tsx';
import { SoundSelect } from '#client/widgets/listening/mixes/sound-select.tsx';
import { Stage } from '#client/widgets/listening/mixes/stage.tsx';
import { findMix, useShelves } from '#client/widgets/listening/mixes/use-mixes.ts';
import { useOwnQueue } from '#client/widgets/listening/mixes/use-own-queue.ts';
import { TrackArt } from '#client/widgets/listening/track-art.tsx';
import { keyOf } from '#domain/catalogue/tracks.ts';
import type { MixRequest, PlayedMix } from '#domain/listening/mixes/playable.ts';
import { steadyRain } from '#domain/listening/mixes/ready-made.ts';

const ALL_NIGHT = 0;
const MINUTES = [15, 30, 60, 90];

const lastChoice = v.object({ sound: v.string(), minutes: v.number() });
const firstChoice = { sound: `mix:${keyOf(steadyRain)}`, minutes: 60 };

const requestOf = ({ mix }: PlayedMix): MixRequest => ({ ...mix, href: '/sleep' });

function Bedside(): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const timer = usePlayer().sleep;
  const running = useStore(timer.state);
  const shelves = useShelves();
  const queue = useOwnQueue('sleep', t`Sleep`);
  const [choice = firstChoice, setChoice] = useDraft('sleep', lastChoice);
  const sound = findMix(shelves, choice.sound) ?? shelves.nature[0] ?? shelves.readyMade[0];
  if (!sound) return <NoTracks />;
  const isPlaying = queue.mode === 'playing';
  // The player has a timer control too, so while it plays its timer is the truth.
  const shownMinutes = !isPlaying
    ? choice.minutes
    : typeof running === 'object'
      ? running.minutes
      : ALL_NIGHT;

  const setTimer = (minutes: number): void =>
    minutes ? timer.start(minutes) : timer.set(undefined);
  function play(mix: PlayedMix): void {
    queue.play(requestOf(mix));
    setTimer(choice.minutes);
  }
  function chooseSound(key: string): void {
    setChoice({ ...choice, sound: key });
    const next = findMix(shelves, key);
    if (next) queue.change(requestOf(next));
  }
  function chooseMinutes(minutes: number): void {
    setChoice({ ...choice, minutes });
    if (isPlaying) setTimer(minutes);
  }

  const show = (
    <>
      <TrackArt track={sound} size={160} />
      <h2>
        <bdi>{sound.name[locale]}</bdi>
      </h2>
      <Button
        variant="primary"
        icon={isPlaying ? Pause : Play}
        onClick={isPlaying ? queue.toggle : () => play(sound)}
      >
        {isPlaying ? t`Pause` : t`Play`}
      </Button>
    </>
  );
  return (
    <Stage show={show}>
      <Choice
        label={t`Sleep timer, in minutes`}
        value={shownMinutes}
        options={[
          ...MINUTES.map((value) => ({ value, label: formatNumber(value, locale) })),
          { value: ALL_NIGHT, label: t`All night` },
        ]}
        onChange={chooseMinutes}
      />
      <SoundSelect value={sound} onChange={chooseSound} />
    </Stage>
  );
}

export function SleepScreen(): ReactElement {
  const { t } = useLingui();
  const mixer = (
    <ButtonLink to="/content/mixes" variant="quiet" icon={SlidersVertical}>
      {t`Mixes`}
    </ButtonLink>
  );
  return (
    <Page programme="frequency" title={t`Sleep`} actions={mixer}>
      <CatalogueGate>
        <Bedside />
      </CatalogueGate>
    </Page>
  );
}

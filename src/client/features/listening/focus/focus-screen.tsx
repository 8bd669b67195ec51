import { useLingui } from '@lingui/react/macro';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { Pause, Play, Square } from 'lucide-react';
import type { ReactElement } from 'react';
import * as v from 'valibot';
import { usePlayer } from '#client/audio/use-player.ts';
import { newId } from '#client/data/device.ts';
import { useDocuments } from '#client/data/use-documents.ts';
import { useDraft } from '#client/data/use-draft.ts';
import { todayNow } from '#client/data/use-now.ts';
import { formatClock } from '#client/i18n/format.ts';
import { usePicked } from '#client/state/use-store.ts';
import { Button } from '#client/ui/button.tsx';
import { Hint, Row } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { CatalogueGate } from '#client/widgets/listening/catalogue-gate.tsx';
import { SoundSelect } from '#client/widgets/listening/mixes/sound-select.tsx';
import { Stage, StageClock } from '#client/widgets/listening/mixes/stage.tsx';
import { findMix, useShelves } from '#client/widgets/listening/mixes/use-mixes.ts';
import { useOwnQueue } from '#client/widgets/listening/mixes/use-own-queue.ts';
import { focusMinutes, MOST_MINUTES, USUAL_MINUTES } from '#domain/listening/focus/focus-log.ts';
import { isMix, type MixRequest } from '#domain/listening/mixes/playable.ts';
import { plans } from '#domain/plans/kind.ts';
import { actionsOf } from '#domain/plans/plan.ts';
import { readNumber } from '#domain/text/numbers.ts';
import { ActionSelect, useOpenActions } from './action-select.tsx';
import { FocusHistory } from './focus-history.tsx';

const lastChoice = v.object({ sound: v.string(), minutes: v.string(), actionId: v.string() });
const firstChoice = { sound: 'mix:deep-work', minutes: String(USUAL_MINUTES), actionId: '' };

function TimeLeft(): ReactElement {
  const { t } = useLingui();
  const left = usePicked(usePlayer().time, ({ position, duration }) =>
    Math.ceil(duration - position),
  );
  return <StageClock label={t`Time left`}>{formatClock(left)}</StageClock>;
}

function Desk(): ReactElement {
  const { t } = useLingui();
  const player = usePlayer();
  const navigate = useNavigate();
  const shelves = useShelves();
  const title = t`Focus time`;
  const queue = useOwnQueue('focus', title);
  const running = usePicked(player.state, ({ current }) =>
    current && isMix(current.track) && current.track.mix.focus ? current.track.mix : undefined,
  );
  const [choice = firstChoice, setChoice] = useDraft('focus', lastChoice);
  const sound = findMix(shelves, choice.sound);
  const minutes = v.safeParse(focusMinutes, readNumber(choice.minutes));

  const { action: linkedId } = useSearch({ from: '/_user/_shell/_member/focus' });
  const all = useDocuments(plans);
  const linked =
    linkedId && all.flatMap(({ data }) => actionsOf(data)).find(({ id }) => id === linkedId);
  const open = useOpenActions();
  const actions = linked && !open.includes(linked) ? [linked, ...open] : open;
  const action = actions.find(({ id }) => id === (linkedId ?? choice.actionId));

  function chooseAction(actionId: string): void {
    setChoice({ ...choice, actionId });
    if (linkedId) void navigate({ to: '/focus', replace: true });
  }
  function chooseSound(key: string): void {
    setChoice({ ...choice, sound: key });
    if (running) queue.change({ ...running, layers: findMix(shelves, key)?.mix.layers ?? [] });
  }
  function start(): void {
    if (!minutes.success) return;
    const name = action?.name ?? title;
    const request: MixRequest = {
      ...{ key: 'focus', name: { ar: name, en: name }, href: '/focus' },
      layers: sound?.mix.layers ?? [],
      seconds: 60 * minutes.output,
      focus: {
        id: newId(),
        date: todayNow(),
        actionId: action?.id ?? null,
        name: action?.name ?? null,
      },
    };
    setChoice({ ...choice, actionId: action?.id ?? '' });
    player.sleep.set(undefined);
    queue.play(request);
  }

  const isPlaying = queue.mode === 'playing';
  const most = MOST_MINUTES;
  const show = (
    <>
      {running ? (
        <TimeLeft />
      ) : (
        <StageClock label={t`Time left`}>
          {formatClock(minutes.success ? 60 * minutes.output : 0)}
        </StageClock>
      )}
      <h2>
        <bdi>{(running ? running.focus?.name : action?.name) ?? t`One thing at a time`}</bdi>
      </h2>
      <Row>
        <Button
          variant="primary"
          icon={isPlaying ? Pause : Play}
          disabled={!running && !minutes.success}
          onClick={running ? queue.toggle : start}
        >
          {isPlaying ? t`Pause` : t`Play`}
        </Button>
        {running && (
          <Button icon={Square} onClick={queue.stop}>
            {t`Finish now`}
          </Button>
        )}
      </Row>
    </>
  );
  return (
    <Stage show={show}>
      {running ? (
        <Hint>{t`It goes on while you use other screens, and ends with a chime.`}</Hint>
      ) : (
        <>
          <ActionSelect actions={actions} value={action} onChange={chooseAction} />
          <TextField
            label={t`Minutes`}
            inputMode="numeric"
            autoComplete="off"
            value={choice.minutes}
            error={minutes.success ? undefined : t`Enter a whole number from 1 to ${most}.`}
            onChange={({ target }) => setChoice({ ...choice, minutes: target.value })}
          />
        </>
      )}
      <SoundSelect value={sound} offersSilence onChange={chooseSound} />
    </Stage>
  );
}

export function FocusScreen(): ReactElement {
  const { t } = useLingui();
  return (
    <Page programme="frequency" title={t`Focus time`}>
      <CatalogueGate>
        <Desk />
      </CatalogueGate>
      <FocusHistory />
    </Page>
  );
}

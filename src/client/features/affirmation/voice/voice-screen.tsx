import { Trans, useLingui } from '@lingui/react/macro';
import { Mic, Pause, Play } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent } from 'react';
import * as v from 'valibot';
import { useDocuments } from '#client/data/use-documents.ts';
import { useDraft } from '#client/data/use-draft.ts';
import { useMissingPictures } from '#client/data/use-missing-pictures.ts';
import { formatNumber } from '#client/i18n/format-number.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import { Choice } from '#client/ui/choice.tsx';
import { Card, Columns, Hint, Rows, Stack } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { NoDocuments } from '#client/widgets/documents/no-documents.tsx';
import { SoundSelect } from '#client/widgets/listening/mixes/sound-select.tsx';
import { findMix, useShelves } from '#client/widgets/listening/mixes/use-mixes.ts';
import { useOwnQueue } from '#client/widgets/listening/mixes/use-own-queue.ts';
import { recordings } from '#domain/affirmation/voice/kind.ts';
import type { MixRequest } from '#domain/listening/mixes/playable.ts';
import { RecordCard } from './record-card.tsx';
import { RecordingRow } from './recording-row.tsx';

const PAUSES = [3, 6, 12, 30];

const lastChoice = v.object({
  /** A new recording is in the set until she takes it out. */
  leftOut: v.array(v.string()),
  sound: v.string(),
  place: v.picklist(['over', 'beneath']),
  pauseSeconds: v.number(),
});
type Chosen = v.InferOutput<typeof lastChoice>;
const firstChoice: Chosen = {
  leftOut: [],
  sound: 'mix:quiet-shore',
  place: 'over',
  pauseSeconds: 6,
};

/** `urls` are the chosen recordings that this device has. Undefined until that is known. */
function SetCard(props: {
  urls: string[] | undefined;
  chosen: Chosen;
  choose: (next: Chosen) => void;
}): ReactElement {
  const { urls, chosen, choose } = props;
  const { t } = useLingui();
  const locale = useLocale();
  const title = t`My voice`;
  const sound = findMix(useShelves(), chosen.sound);
  const queue = useOwnQueue('voice', sound?.name[locale] ?? '');
  const { pauseSeconds, place } = chosen;
  const request: MixRequest = {
    ...{ key: 'voice', name: { ar: title, en: title }, href: '/content/affirmation/voice' },
    layers: sound?.mix.layers ?? [],
    voice: { urls: urls ?? [], pauseSeconds, beneath: sound !== undefined && place === 'beneath' },
  };
  // What plays follows her choices, and a recording that she deletes falls silent.
  const follow = useEffectEvent(() => urls && (urls.length ? queue.change(request) : queue.stop()));
  const signature = JSON.stringify([urls, request]);
  useEffect(() => follow(), [signature]);

  const isPlaying = queue.mode === 'playing';
  return (
    <Card aria-label={t`Listen`}>
      <h2>{t`Listen`}</h2>
      <Button
        variant="primary"
        icon={isPlaying ? Pause : Play}
        disabled={!urls?.length}
        onClick={queue.mode === 'idle' ? () => queue.play(request) : queue.toggle}
      >
        {isPlaying ? t`Pause` : t`Play the ticked recordings`}
      </Button>
      <SoundSelect
        value={sound}
        offersSilence
        onChange={(key) => choose({ ...chosen, sound: key })}
      />
      {sound && (
        <Choice<Chosen['place']>
          label={t`Your voice`}
          value={place}
          options={[
            { value: 'over', label: t`Over the sound` },
            { value: 'beneath', label: t`Quietly beneath it` },
          ]}
          onChange={(value) => choose({ ...chosen, place: value })}
        />
      )}
      <Choice
        label={t`Seconds between recordings`}
        value={pauseSeconds}
        options={PAUSES.map((value) => ({ value, label: formatNumber(value, locale) }))}
        onChange={(value) => choose({ ...chosen, pauseSeconds: value })}
      />
    </Card>
  );
}

export function VoiceScreen(): ReactElement {
  const { t } = useLingui();
  const all = useDocuments(recordings);
  const [chosen = firstChoice, choose] = useDraft('voice', lastChoice);
  const { leftOut } = chosen;
  const ticked = all.filter(({ id }) => !leftOut.includes(id)).toReversed();
  const urls = ticked.map(({ data }) => data.audioUrl);
  const missing = useMissingPictures(urls);

  function tick(id: string, isIn: boolean): void {
    choose({ ...chosen, leftOut: isIn ? leftOut.filter((one) => one !== id) : [...leftOut, id] });
  }
  return (
    <Page
      programme="affirmation"
      title={t`My voice`}
      intro={t`Your own words in your own voice, over a calm sound. Only you can hear them.`}
    >
      <Columns>
        <Stack>
          <RecordCard />
          {all.length > 0 && (
            <Card aria-label={t`Recordings`}>
              <div>
                <h2>{t`Recordings`}</h2>
                <Hint>{t`The ticked ones play in turn, the oldest first.`}</Hint>
              </div>
              <Rows>
                {all.map((doc) => (
                  <RecordingRow
                    key={doc.id}
                    doc={doc}
                    chosen={!leftOut.includes(doc.id)}
                    onChoose={(isIn) => tick(doc.id, isIn)}
                  />
                ))}
              </Rows>
            </Card>
          )}
        </Stack>
        {all.length > 0 ? (
          <SetCard
            urls={missing && urls.filter((url) => !missing.includes(url))}
            {...{ chosen, choose }}
          />
        ) : (
          <NoDocuments icon={Mic} title={t`No recordings yet`}>
            <Trans>Write a short sentence, press Record, and say it slowly in a quiet room.</Trans>
          </NoDocuments>
        )}
      </Columns>
    </Page>
  );
}

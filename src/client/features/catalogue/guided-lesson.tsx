import { useLingui } from '@lingui/react/macro';
import { Play } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { allowCues } from '#client/audio/cues.ts';
import { isOnDevice } from '#client/data/download-sets.ts';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useIsOffline } from '#client/data/use-sync.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { IconButton } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Hint } from '#client/ui/layout.tsx';
import { GuidePanel } from '#client/widgets/listening/guided/guide-panel.tsx';
import { useGuide } from '#client/widgets/listening/guided/use-guide.ts';
import { useKeptOnDevice } from '#client/widgets/listening/mixes/use-mixes.ts';
import { useOwnQueue, useStopOnLeaving } from '#client/widgets/listening/mixes/use-own-queue.ts';
import { TrackArt } from '#client/widgets/listening/track-art.tsx';
import type { ItemOf } from '#domain/catalogue/items.ts';
import { backgroundOf, linesOf } from '#domain/catalogue/learning/guided.ts';
import type { PlayedMix } from '#domain/listening/mixes/playable.ts';

const REST_SECONDS = 12;

interface LessonProps {
  item: ItemOf<'learning'>;
  sound: PlayedMix | undefined;
  onClose: () => void;
}

function Lesson({ item, sound, onClose }: LessonProps): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const steps = linesOf(item, locale).map((text) => ({ text, restSeconds: REST_SECONDS }));
  const guide = useGuide(steps, { startsAtOnce: true });
  const [isHere, offline] = [useKeptOnDevice(sound), useIsOffline()];
  useStopOnLeaving('lesson');
  return (
    <Dialog title={item.name[locale]} onClose={onClose}>
      {sound && <TrackArt track={sound} size={96} />}
      <GuidePanel guide={guide} start={t`Begin again`} />
      {sound && (
        <Hint>
          {isHere || !offline
            ? t`The sound goes on until you close this.`
            : t`The music is not on this device yet, so this goes on in silence. It downloads when you open this tool online.`}
        </Hint>
      )}
    </Dialog>
  );
}

/** A lesson whose words are shown and spoken one at a time, over its sound. */
export function GuidedLessonButton({ item }: { item: ItemOf<'learning'> }): ReactElement {
  const { t } = useLingui();
  const title = item.name[useLocale()];
  const { downloads } = useWorkspace();
  const offline = useIsOffline();
  const sound = backgroundOf(item, useCatalogue());
  const queue = useOwnQueue('lesson', t`Learning`);
  const [opened, setOpened] = useState<{ sound: PlayedMix | undefined }>();
  function open(): void {
    allowCues();
    if (sound && (!offline || isOnDevice(sound, downloads))) queue.play(sound.mix);
    setOpened({ sound });
  }
  return (
    <>
      <IconButton
        icon={Play}
        label={t`Play ${title}`}
        variant="secondary"
        aria-haspopup="dialog"
        onClick={open}
      />
      {opened && <Lesson item={item} sound={opened.sound} onClose={() => setOpened(undefined)} />}
    </>
  );
}

import { useLingui } from '@lingui/react/macro';
import { Music2, Pause } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent, useMemo } from 'react';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { Button } from '#client/ui/button.tsx';
import { Select } from '#client/ui/select.tsx';
import { useKeptOnDevice, useMixCopies } from '#client/widgets/listening/mixes/use-mixes.ts';
import { useOwnQueue, useStopOnLeaving } from '#client/widgets/listening/mixes/use-own-queue.ts';
import { mixOf } from '#domain/affirmation/stories/kind.ts';
import type { Mix } from '#domain/listening/mixes/mix.ts';
import { keyOfCopy, type MixRequest } from '#domain/listening/mixes/playable.ts';

interface MixFieldProps {
  value: Mix | null | undefined;
  onChange: (mix: Mix | null) => void;
}

/** What sounds under a story: its own music, or a mix, which is then kept on the device. */
export function MixField({ value, onChange }: MixFieldProps): ReactElement {
  const { t } = useLingui();
  const catalogue = useCatalogue();
  const offered = useMixCopies(value);
  useKeptOnDevice(useMemo(() => mixOf({ mix: value }, catalogue), [value, catalogue]));
  return (
    <Select
      label={t`Sound`}
      value={value ? keyOfCopy(value) : ''}
      onChange={({ target }) =>
        onChange(offered.find((mix) => keyOfCopy(mix) === target.value) ?? null)
      }
    >
      <option value="">{t`Story music`}</option>
      {offered.map((mix) => (
        <option key={keyOfCopy(mix)} value={keyOfCopy(mix)}>
          {mix.name}
        </option>
      ))}
    </Select>
  );
}

/** Plays for as long as it is mounted. */
export function StoryMix({ mix, name }: { mix: MixRequest; name: string }): ReactElement {
  const { t } = useLingui();
  const queue = useOwnQueue('story', name);
  const begin = useEffectEvent(() => queue.play(mix));
  useEffect(() => begin(), []);
  useStopOnLeaving('story');
  const isPlaying = queue.mode === 'playing';
  return (
    <Button
      variant="quiet"
      icon={isPlaying ? Pause : Music2}
      onClick={queue.mode === 'idle' ? () => queue.play(mix) : queue.toggle}
    >
      {isPlaying ? t`Pause the music` : t`Play the music`}
    </Button>
  );
}

import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useIsOffline } from '#client/data/use-sync.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { usePicked } from '#client/state/use-store.ts';
import { Hint, Stack } from '#client/ui/layout.tsx';
import { Select } from '#client/ui/select.tsx';
import { filesOf, type PlayedMix } from '#domain/listening/mixes/playable.ts';
import { useKeptOnDevice, useShelves } from './use-mixes.ts';

export const SILENCE = 'silence';

interface SoundSelectProps {
  /** Undefined for silence. */
  value: PlayedMix | undefined;
  offersSilence?: boolean;
  onChange: (key: string) => void;
}

/** Chooses an endless sound, and keeps the chosen one on the device. */
export function SoundSelect({ value, offersSilence, onChange }: SoundSelectProps): ReactElement {
  const { t } = useLingui();
  const [locale, offline] = [useLocale(), useIsOffline()];
  const { nature, readyMade, own } = useShelves();
  const isHere = useKeptOnDevice(value);
  const failed = usePicked(useWorkspace().downloads.state, (all) =>
    value ? filesOf(value).some((url) => all.get(url)?.status === 'failed') : false,
  );
  const groups: [string, PlayedMix[]][] = [
    [t`My mixes`, own],
    [t`Other sources`, nature],
    [t`Ready-made mixes`, readyMade],
  ];
  function status(): string {
    if (isHere) return t`On this device: it plays with no network.`;
    if (offline) return t`Not on this device yet. Connect once, or choose another sound.`;
    return failed
      ? t`It could not be kept on this device. Downloads says why.`
      : t`Keeping it on this device…`;
  }
  return (
    <Stack tight>
      <Select
        label={t`Sound`}
        value={value?.key ?? SILENCE}
        onChange={({ target }) => onChange(target.value)}
      >
        {offersSilence && <option value={SILENCE}>{t`Silence`}</option>}
        {groups
          .filter(([, mixes]) => mixes.length)
          .map(([label, mixes]) => (
            <optgroup key={label} label={label}>
              {mixes.map(({ key, name }) => (
                <option key={key} value={key}>
                  {name[locale]}
                </option>
              ))}
            </optgroup>
          ))}
      </Select>
      {value && <Hint role="status">{status()}</Hint>}
    </Stack>
  );
}

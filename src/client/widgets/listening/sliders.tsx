import { useLingui } from '@lingui/react/macro';
import { Volume, Volume2 } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useEffect, useState } from 'react';
import { focusIn } from '#client/audio/log-focus.ts';
import { volumeWorks } from '#client/audio/speaker.ts';
import { usePlayer } from '#client/audio/use-player.ts';
import { formatClock } from '#client/i18n/format.ts';
import { usePicked } from '#client/state/use-store.ts';
import styles from './slider.module.css';

const ARROW_SECONDS: Record<string, number> = { ArrowLeft: -5, ArrowRight: 5 };

export function Timeline(): ReactElement {
  const { t } = useLingui();
  const player = usePlayer();
  const heard = usePicked(player.time, (time) => Math.floor(time.position));
  // A drag seeks once, at its end: held at the far end it would run through track after track.
  const [drag, setDrag] = useState<{ to?: number }>();
  const position = drag?.to ?? heard;
  const duration = usePicked(player.time, (time) => Math.floor(time.duration));
  const isFocus = usePicked(player.state, (state) => focusIn(state) !== undefined);
  function step(event: KeyboardEvent): void {
    const seconds = ARROW_SECONDS[event.key];
    if (!seconds) return;
    event.preventDefault();
    player.seek(position + seconds);
  }
  function drop(): void {
    if (drag?.to !== undefined) player.seek(drag.to);
    setDrag(undefined);
  }
  if (duration === Infinity) return <div className={styles.line} />;
  return (
    <div className={styles.line} dir="ltr">
      <span>{formatClock(position)}</span>
      <input
        type="range"
        aria-label={t`Position in the track`}
        aria-valuetext={formatClock(position)}
        max={duration}
        disabled={isFocus}
        value={position}
        style={{ '--filled': `${(100 * position) / (duration || 1)}%` }}
        onChange={({ target: { valueAsNumber: to } }) => (drag ? setDrag({ to }) : player.seek(to))}
        onPointerDown={() => setDrag({})}
        onPointerUp={drop}
        onPointerCancel={drop}
        onBlur={drop}
        onKeyDown={step}
      />
      <span>{formatClock(duration)}</span>
    </div>
  );
}

/** Hidden on a device whose own buttons alone set the volume. */
export function VolumeSlider(): ReactElement | null {
  const { t } = useLingui();
  const player = usePlayer();
  const percent = usePicked(player.state, ({ volume }) => Math.round(100 * volume));
  const [works, setWorks] = useState(true);
  useEffect(() => void volumeWorks().then(setWorks), []);
  if (!works) return null;
  return (
    <div className={styles.line} dir="ltr">
      <Volume />
      <input
        type="range"
        aria-label={t`Volume`}
        step={5}
        value={percent}
        style={{ '--filled': `${percent}%` }}
        onChange={({ target }) => player.setVolume(target.valueAsNumber / 100)}
      />
      <Volume2 />
    </div>
  );
}

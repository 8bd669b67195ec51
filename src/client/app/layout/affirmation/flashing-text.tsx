import { type ReactElement, useEffectEvent, useLayoutEffect, useState } from 'react';
import { useDockSize } from '#client/ui/dock-size.ts';
import { type Flashing, periods } from '#domain/affirmation/active-tools.ts';
import styles from './flashing.module.css';
import { showOnTop, StopFlashing } from './stop-flashing.tsx';

interface Flash {
  text: string;
  colour: string;
  /** The position as a fraction of the free space, so that the whole text is on the screen. */
  x: number;
  y: number;
}

/** Shows the phrases in turn, each at a random place. No change of settings shortens a pause. */
export function FlashingText({ phrases, colour, duration, period }: Flashing): ReactElement {
  const [count, setCount] = useState(0);
  const [flash, setFlash] = useState<Flash>();
  const step = useEffectEvent(() => {
    if (flash) return setFlash(undefined);
    setCount(count + 1);
    // Nothing can be pressed above a full-screen video, so there would be no way to stop.
    if (document.fullscreenElement instanceof HTMLVideoElement) return;
    const text = phrases[count % phrases.length]?.text ?? '';
    setFlash({ text, colour, x: Math.random(), y: Math.random() });
  });
  // Timed from the moment that it shows: an ordinary effect may run frames later.
  useLayoutEffect(() => {
    const pause = count === 0 ? periods[0] : period;
    const timer = setTimeout(step, flash ? duration : pause);
    return () => clearTimeout(timer);
  }, [flash, count, duration, period]);

  const dock = useDockSize();
  return (
    <>
      {flash && (
        <p
          ref={showOnTop}
          popover="manual"
          aria-hidden
          dir="ltr"
          data-flash
          className={styles.flash}
          style={{ ...dock, '--colour': flash.colour, '--x': flash.x, '--y': flash.y }}
        >
          <bdi>{flash.text}</bdi>
        </p>
      )}
      <StopFlashing />
    </>
  );
}

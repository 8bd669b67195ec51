import { Trans } from '@lingui/react/macro';
import { Square, Zap } from 'lucide-react';
import { type ReactElement, useSyncExternalStore } from 'react';
import { createPortal } from 'react-dom';
import { changeActiveTools } from '#client/data/active-tools.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Button } from '#client/ui/button.tsx';
import styles from './flashing.module.css';

export function showOnTop(popover: HTMLElement | null): void {
  popover?.togglePopover(true);
}

function watchPage(onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['open'] });
  return () => observer.disconnect();
}

/**
 * A modal makes the rest of the page inert, so the button must go into the topmost one. The DOM is
 * asked for it, because some modals, such as the video window, are not a `Dialog`.
 */
function reachablePlace(): Element {
  const modal = document.querySelector('dialog:modal');
  if (modal) return document.elementFromPoint(0, 0)?.closest('dialog:modal') ?? modal;
  return document.querySelector('[data-dock-slot]') ?? document.body;
}

/** The way to stop the flashing text, which can be seen and pressed on every screen. */
export function StopFlashing(): ReactElement {
  const workspace = useWorkspace();
  const place = useSyncExternalStore(watchPage, reachablePlace);
  const stop = (
    <Button icon={Square} onClick={() => changeActiveTools(workspace, { flashing: undefined })}>
      <Trans>Stop flashing</Trans>
    </Button>
  );
  return createPortal(
    place.hasAttribute('data-dock-slot') ? (
      <div className={styles.bar}>
        <Zap />
        <p>
          <Trans>Subliminal</Trans>
        </p>
        {stop}
      </div>
    ) : (
      <div ref={showOnTop} popover="manual" className={styles.floating}>
        {stop}
      </div>
    ),
    place,
  );
}

import { Trans } from '@lingui/react/macro';
import type { ReactElement, SyntheticEvent } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '#client/ui/button.tsx';

/** Closes a dialog whose fields save themselves. */
export function DoneButton({ onClose }: { onClose: () => void }): ReactElement {
  // Text that a field refused keeps the dialog open, with the cursor where it needs mending.
  function finish({ currentTarget }: SyntheticEvent<HTMLElement>): void {
    flushSync(() => currentTarget.focus());
    const refused = currentTarget.parentElement?.querySelector<HTMLElement>('[aria-invalid=true]');
    if (refused) refused.focus();
    else onClose();
  }
  return (
    // The field saves on the click, not the press: an error that comes or goes moves the button.
    <Button variant="primary" onMouseDown={(event) => event.preventDefault()} onClick={finish}>
      <Trans context="button">Done</Trans>
    </Button>
  );
}

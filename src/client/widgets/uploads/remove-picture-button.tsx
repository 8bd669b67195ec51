import { Trans, useLingui } from '@lingui/react/macro';
import { ImageOff } from 'lucide-react';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { Button } from '#client/ui/button.tsx';
import { showToast } from '#client/ui/toast.tsx';

interface RemovePictureProps {
  url: string | null | undefined;
  disabled?: boolean;
  onChange: (url: string | null) => void;
}

/** Removes a picture, with an Undo. Draw it with no picture too: it then shows nothing. */
export function RemovePictureButton({
  url,
  disabled,
  onChange,
}: RemovePictureProps): ReactElement | null {
  const { t } = useLingui();
  // The form around it will have changed by the time of the Undo.
  const latest = useRef(onChange);
  useLayoutEffect(() => {
    latest.current = onChange;
  });
  if (!url) return null;
  function remove(removed: string): void {
    onChange(null);
    showToast(t`Picture removed`, {
      action: { label: t`Undo`, run: () => latest.current(removed) },
    });
  }
  return (
    <Button variant="quiet" icon={ImageOff} disabled={disabled} onClick={() => remove(url)}>
      <Trans>Remove picture</Trans>
    </Button>
  );
}

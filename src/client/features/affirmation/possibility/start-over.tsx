import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Button } from '#client/ui/button.tsx';
import { showToast } from '#client/ui/toast.tsx';
import styles from './start-over.module.css';

/** A button that discards a wizard's draft. It sits at the start of its row. */
export function StartOver({
  onClear,
  onUndo,
}: {
  onClear: () => void;
  onUndo: () => void;
}): ReactElement {
  const { t } = useLingui();
  function clear(): void {
    onClear();
    showToast(t`The answers were cleared.`, { action: { label: t`Undo`, run: onUndo } });
  }
  return (
    <Button variant="quiet" className={styles.startOver} onClick={clear}>
      <Trans>Start over</Trans>
    </Button>
  );
}

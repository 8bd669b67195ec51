import type { LucideIcon } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Button } from '#client/ui/button.tsx';
import styles from './tool.module.css';

interface ToolProps {
  icon: LucideIcon;
  label: string;
  disabled?: boolean;
  /** Set for one that shows and hides a part of the page. */
  expanded?: boolean;
  /** Until a promise that it returns has settled, the button is busy and ignores presses. */
  run: () => Promise<void> | void;
}

/** A button of the plan's toolbars. Its label shows where there is room. */
export function Tool({ icon, label, disabled, expanded, run }: ToolProps): ReactElement {
  const [busy, setBusy] = useState(false);
  function press(): void {
    const work = !busy && run();
    if (!work) return;
    setBusy(true);
    void work.finally(() => setBusy(false));
  }
  return (
    <Button
      icon={icon}
      aria-label={label}
      title={label}
      variant={expanded === undefined ? 'secondary' : 'quiet'}
      aria-expanded={expanded}
      aria-busy={busy}
      disabled={disabled}
      className={styles.tool}
      onClick={press}
    >
      <span>{label}</span>
    </Button>
  );
}

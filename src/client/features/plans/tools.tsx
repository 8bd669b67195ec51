import { useLingui } from '@lingui/react/macro';
import type { LucideIcon } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Button } from '#client/ui/button.tsx';
import { Menu } from '#client/ui/menu.tsx';
import { useOutlineView } from './outline-view.ts';
import styles from './plan-overview.module.css';

export interface Tool {
  icon: LucideIcon;
  label: string;
  disabled?: boolean;
  /** Set for one that shows and hides a part of the page. */
  expanded?: boolean;
  /** Until a promise that it returns has settled, the tool is busy and ignores presses. */
  run: () => Promise<void> | void;
}

/** A row of buttons on a wide screen, and one menu elsewhere. */
export function Tools({ tools }: { tools: Tool[] }): ReactElement {
  const { t } = useLingui();
  const { wide } = useOutlineView();
  const [busy, setBusy] = useState<string[]>([]);
  function press({ label, run }: Tool): void {
    const work = !busy.includes(label) && run();
    if (!work) return;
    setBusy((labels) => [...labels, label]);
    void work.finally(() => setBusy((labels) => labels.filter((one) => one !== label)));
  }
  if (!wide) {
    const items = tools.map((tool) => !tool.disabled && { ...tool, run: () => press(tool) });
    return <Menu label={t`Tools`} showsLabel items={items} />;
  }
  return (
    <>
      {tools.map((tool, at) => (
        <Button
          key={at}
          icon={tool.icon}
          variant="quiet"
          aria-expanded={tool.expanded}
          aria-busy={busy.includes(tool.label)}
          disabled={tool.disabled}
          className={styles.tool}
          onClick={() => press(tool)}
        >
          {tool.label}
        </Button>
      ))}
    </>
  );
}

import { useLingui } from '@lingui/react/macro';
import { Trash2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Menu, type MenuItem } from '#client/ui/menu.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import styles from './plan-parts.module.css';

interface PartHeadProps {
  part: { id: string; name: string };
  handle: ReactNode;
  items: (MenuItem | false)[];
  /** Given the words for the Undo toast. */
  onDelete: (message: string) => void;
  children: ReactNode;
}

/** The line that aspects, goals and actions share: a handle, the part's own controls, and a menu. */
export function PartHead({ part, handle, items, onDelete, children }: PartHeadProps): ReactElement {
  const { t } = useLingui();
  const { name } = part;
  const deletion = {
    label: t`Delete`,
    icon: Trash2,
    danger: true,
    run: () => onDelete(t`Deleted “${name}”`),
  };
  return (
    <>
      <div className={styles.head}>
        {children}
        {handle}
        <Menu label={t`Options for ${name}`} items={[...items, deletion]} />
      </div>
      <Conflicts of={part} />
    </>
  );
}

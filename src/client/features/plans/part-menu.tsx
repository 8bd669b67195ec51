import { useLingui } from '@lingui/react/macro';
import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Menu, type MenuItem } from '#client/ui/menu.tsx';

interface PartMenuProps {
  name: string;
  items: (MenuItem | false)[];
  /** Given the words for the Undo toast. */
  onDelete: (message: string) => void;
}

/** The menu of an aspect, goal or action. */
export function PartMenu({ name, items, onDelete }: PartMenuProps): ReactElement {
  const { t } = useLingui();
  const deletion = {
    label: t`Delete`,
    icon: Trash2,
    danger: true,
    run: () => onDelete(t`Deleted “${name}”`),
  };
  return <Menu label={t`Options for ${name}`} items={[...items, deletion]} />;
}

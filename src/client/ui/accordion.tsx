import { ChevronDown } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import styles from './accordion.module.css';

export function Accordion({
  items,
}: {
  items: { id: string; title: string; content: ReactNode }[];
}): ReactElement {
  return (
    <div className={styles.accordion}>
      {items.map(({ id, title, content }) => (
        <details key={id}>
          <summary>
            {title} <ChevronDown />
          </summary>
          <div>{content}</div>
        </details>
      ))}
    </div>
  );
}

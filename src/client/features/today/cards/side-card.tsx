import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Card } from '#client/ui/layout.tsx';
import { hueOf, type Programme } from '#client/ui/page.tsx';
import styles from './side-card.module.css';

interface SideCardProps {
  icon: LucideIcon;
  title: string;
  programme: Programme;
  children: ReactNode;
}

export function SideCard({ icon: Icon, title, programme, children }: SideCardProps): ReactElement {
  return (
    <Card aria-label={title} className={styles.card} style={{ '--hue': hueOf(programme) }}>
      <h2>
        <Icon /> {title}
      </h2>
      {children}
    </Card>
  );
}

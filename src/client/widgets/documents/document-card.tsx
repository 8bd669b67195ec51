import type { ReactElement, ReactNode } from 'react';
import type { Shown } from '#client/offline/views.ts';
import { classNames } from '#client/ui/class-names.ts';
import { Card } from '#client/ui/layout.tsx';
import { SharedBy } from '#client/widgets/sharing/shared-by.tsx';
import { ConflictBadge } from './conflicts.tsx';
import styles from './document-card.module.css';

interface DocumentCardProps {
  doc: Shown;
  heading: 'h2' | 'h3';
  /** The link or button that holds the document's name. */
  opener: ReactNode;
  /** A line under the name. */
  hint?: ReactNode;
  menu: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A document in a list. A press anywhere but on its menu opens it. */
export function DocumentCard({
  doc,
  heading: Heading,
  opener,
  hint,
  menu,
  className,
  children,
}: DocumentCardProps): ReactElement {
  return (
    <Card className={classNames(styles.card, className)}>
      <div className={styles.head}>
        <div>
          <Heading className={styles.name}>{opener}</Heading>
          {hint}
          <SharedBy doc={doc} />
          <ConflictBadge doc={doc} />
        </div>
        {menu}
      </div>
      {children}
    </Card>
  );
}

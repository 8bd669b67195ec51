import { defaultParseSearch, Link } from '@tanstack/react-router';
import { ChevronRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import styles from './side-card.module.css';

interface SideLinkProps {
  /** A kind's `link`, with its query. */
  href: string;
  name: string;
  children?: ReactNode;
}

export function SideLink({ href, name, children }: SideLinkProps): ReactElement {
  const { pathname, search } = new URL(href, location.origin);
  return (
    <Link to={pathname} search={defaultParseSearch(search)} className={styles.link}>
      <span className={styles.text}>
        <span>
          <bdi>{name}</bdi>
        </span>
        {children && <small>{children}</small>}
      </span>
      <ChevronRight />
    </Link>
  );
}

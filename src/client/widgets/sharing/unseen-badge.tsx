import { Plural } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { formatDigits } from '#client/i18n/format-number.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import type { EntityName } from '#domain/sharing/terms.ts';
import styles from './unseen-badge.module.css';
import { useUnseen } from './use-share-queries.ts';

const MOST_SHOWN = 99;

/** `children` say in words what is counted. */
function CountBadge({
  count,
  children,
}: {
  count: number;
  children: ReactNode;
}): ReactElement | null {
  const locale = useLocale();
  if (count === 0) return null;
  const shown = count > MOST_SHOWN ? `${MOST_SHOWN}+` : count;
  return (
    <span className={styles.badge}>
      <span aria-hidden dir="ltr" data-count={formatDigits(shown, locale)} />
      <span className="visually-hidden">{children}</span>
    </span>
  );
}

/** How many things of a kind, or of several, were shared with the user since she last opened its list. */
export function UnseenBadge({
  entityName,
}: {
  entityName: EntityName | EntityName[];
}): ReactElement {
  const { count } = useUnseen(...[entityName].flat());
  return (
    <CountBadge count={count}>
      <Plural value={count} one="# new shared item" other="# new shared items" />
    </CountBadge>
  );
}

export function UnreadBadge({ count }: { count: number }): ReactElement {
  return (
    <CountBadge count={count}>
      <Plural value={count} one="# new comment" other="# new comments" />
    </CountBadge>
  );
}

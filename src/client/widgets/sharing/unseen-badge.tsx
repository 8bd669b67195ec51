import { Plural } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { formatDigits } from '#client/i18n/format-number.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import type { EntityName } from '#domain/sharing/terms.ts';
import styles from './unseen-badge.module.css';
import { useUnseen } from './use-share-queries.ts';

const MOST_SHOWN = 99;

/** How many things of a kind, or of several, were shared with the user since she last opened its list. */
export function UnseenBadge({
  entityName,
}: {
  entityName: EntityName | EntityName[];
}): ReactElement | null {
  const { count } = useUnseen(...[entityName].flat());
  const locale = useLocale();
  if (count === 0) return null;
  const shown = count > MOST_SHOWN ? `${MOST_SHOWN}+` : count;
  return (
    <span className={styles.badge}>
      <span aria-hidden dir="ltr" data-count={formatDigits(shown, locale)} />
      <span className="visually-hidden">
        <Plural value={count} one="# new shared item" other="# new shared items" />
      </span>
    </span>
  );
}

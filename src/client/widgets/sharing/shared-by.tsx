import { Trans } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { Shown } from '#client/offline/views.ts';
import { ApprovalBadge, PermissionBadge } from './share-badges.tsx';
import styles from './shares.module.css';
import { useOwnerName } from './use-owner-name.ts';

/** Who shares a document with the user, and what she may do with it. Nothing for her own. */
export function SharedBy({ doc: { access } }: { doc: Shown }): ReactElement | null {
  const name = useOwnerName(access?.owner);
  if (!access?.shareId) return null;
  return (
    <p className={styles.line}>
      <span>
        <Trans>
          Shared by <bdi>{name}</bdi>
        </Trans>
      </span>
      <bdi dir="ltr">{access.owner.email}</bdi>
      <PermissionBadge permission={access.permission} />
      <ApprovalBadge approval={access.approval} />
    </p>
  );
}

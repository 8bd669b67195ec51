import { useLingui } from '@lingui/react/macro';
import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { IconButton } from '#client/ui/button.tsx';
import { Row } from '#client/ui/layout.tsx';
import { Badge } from '#client/ui/notice.tsx';
import { Select } from '#client/ui/select.tsx';
import type { CopyEntry, SentOffer, SharedEntry } from '#domain/sharing/share.ts';
import { termsOf } from '#domain/sharing/terms.ts';
import { ApprovalBadge, PermissionBadge } from './share-badges.tsx';
import { SharedAgo } from './shared-ago.tsx';
import styles from './shares.module.css';
import { useSaveShare } from './use-save-share.ts';

function RecipientRow({
  entry: { accessor, createdAt, approvalFlowStatus },
  children,
}: {
  entry: SharedEntry | CopyEntry;
  children: ReactNode;
}): ReactElement {
  return (
    <li aria-label={accessor.email} className={styles.entry}>
      <div className={styles.who}>
        <strong>
          <bdi>{accessor.name}</bdi>
        </strong>
        <p className={styles.line}>
          <bdi dir="ltr">{accessor.email}</bdi>
          <span aria-hidden>·</span>
          <SharedAgo at={Number(createdAt)} />
          <ApprovalBadge approval={approvalFlowStatus} />
        </p>
      </div>
      <Row className={styles.controls}>{children}</Row>
    </li>
  );
}

export function ShareRow({ entry }: { entry: SharedEntry }): ReactElement {
  const { t } = useLingui();
  const save = useSaveShare();
  const [chosen, setChosen] = useState<string>();
  const { id, entityName, permission, approvalFlowStatus: approval } = entry;
  const { email } = entry.accessor;
  const path = `/shared/${id}`;
  const isFixed = termsOf(entityName).readOnly === true || approval === 'REJECTED';

  async function change(permission: string): Promise<void> {
    setChosen(permission);
    await save(path, { method: 'PUT', json: { permission } });
    setChosen(undefined);
  }

  const remove = (): Promise<void> =>
    approval === 'NEEDS_APPROVAL' || approval === 'APPROVED'
      ? save(`${path}/reject`, { method: 'PUT' })
      : save(path, { method: 'DELETE' });

  return (
    <RecipientRow entry={entry}>
      {entry.followed && <Badge tone="info">{t`Follows it`}</Badge>}
      {isFixed ? (
        <PermissionBadge permission={permission} />
      ) : (
        <Select
          label={t`Access for ${email}`}
          hideLabel
          value={chosen ?? permission}
          onChange={({ target }) => void change(target.value)}
        >
          <option value="read">{t`View only`}</option>
          <option value="update">{t`Can edit`}</option>
        </Select>
      )}
      <IconButton icon={X} label={t`Stop sharing with ${email}`} onClick={() => void remove()} />
    </RecipientRow>
  );
}

export function CopyRow({ entry }: { entry: CopyEntry }): ReactElement {
  const { t } = useLingui();
  const save = useSaveShare();
  const { email } = entry.accessor;
  return (
    <RecipientRow entry={entry}>
      {entry.approvalFlowStatus === 'NEEDS_APPROVAL' && (
        <IconButton
          icon={X}
          label={t`Withdraw the copy for ${email}`}
          onClick={() => void save(`/shared/copies/${entry.id}/reject`, { method: 'PUT' })}
        />
      )}
    </RecipientRow>
  );
}

/** A copy or an invitation, under `name`. It can be withdrawn until it is answered. */
export function SentOfferRow({ offer, name }: { offer: SentOffer; name: string }): ReactElement {
  const { t } = useLingui();
  const save = useSaveShare();
  const { id, email, status, createdAt } = offer;
  const withdraw = (): Promise<void> =>
    status === 'INVITED'
      ? save(`/shared/invitations/${id}`, { method: 'DELETE' })
      : save(`/shared/copies/${id}/reject`, { method: 'PUT' });
  return (
    <li aria-label={name} className={styles.entry}>
      <div className={styles.who}>
        <strong>
          <bdi>{name}</bdi>
        </strong>
        <p className={styles.line}>
          <SharedAgo at={createdAt} />
          {status === 'INVITED' ? (
            <Badge tone="warning">{t`Invited`}</Badge>
          ) : (
            <ApprovalBadge approval={status} />
          )}
          {status === 'APPROVED' && <Badge>{t`Not followed`}</Badge>}
        </p>
      </div>
      {(status === 'INVITED' || status === 'NEEDS_APPROVAL') && (
        <IconButton
          icon={X}
          label={t`Withdraw the copy for ${email}`}
          onClick={() => void withdraw()}
        />
      )}
    </li>
  );
}

import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { useAllDocuments } from '#client/data/use-documents.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Card, Hint, Rows } from '#client/ui/layout.tsx';
import { Badge } from '#client/ui/notice.tsx';
import { Spinner } from '#client/ui/progress.tsx';
import { Recipients } from '#client/widgets/sharing/recipients.tsx';
import styles from '#client/widgets/sharing/shares.module.css';
import { useGiven } from '#client/widgets/sharing/use-share-queries.ts';
import { Failure } from '#client/widgets/site/failure.tsx';
import type { GivenEntity } from '#domain/sharing/share.ts';
import { kindSharedAs } from '#domain/sharing/shared-kinds.ts';

/** All that she shares or has offered a copy of. It needs no subscription, and covers the trash too. */
export function SharesCard(): ReactElement {
  const { t, i18n } = useLingui();
  const documents = useAllDocuments();
  const { data: given, error } = useGiven();
  const [open, setOpen] = useState<GivenEntity>();

  function titleOf({ entityName, entityId }: GivenEntity): string {
    const [kind, doc] = [kindSharedAs(entityName), documents.get(entityId)];
    return kind ? (doc && kind.title(doc.data)) || i18n._(kind.label) : '';
  }

  function dialogTitle(entity: GivenEntity): string {
    const title = titleOf(entity);
    return t`Sharing “${title}”`;
  }

  return (
    <Card id="sharing">
      <h2>
        <Trans>What you share</Trans>
      </h2>
      {!given && (error ? <Failure error={error} /> : <Spinner />)}
      {given?.length === 0 && (
        <Hint>
          <Trans>You are not sharing anything.</Trans>
        </Hint>
      )}
      {given && given.length > 0 && (
        <Rows>
          {given.map((entity) => (
            <li key={entity.entityId} aria-label={titleOf(entity)} className={styles.entry}>
              <div className={styles.who}>
                <strong>
                  <bdi>{titleOf(entity)}</bdi>
                </strong>
                <p className={styles.line}>
                  <Plural value={entity.people} one="# person" other="# people" />
                  {documents.get(entity.entityId)?.deletedAt && <Badge>{t`In the trash`}</Badge>}
                </p>
              </div>
              <Button onClick={() => setOpen(entity)}>
                <Trans>Manage sharing</Trans>
              </Button>
            </li>
          ))}
        </Rows>
      )}
      {open && (
        <Dialog title={dialogTitle(open)} onClose={() => setOpen(undefined)}>
          <Recipients entity={open} />
        </Dialog>
      )}
    </Card>
  );
}

import { Trans, useLingui } from '@lingui/react/macro';
import { Pencil, Reply, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import type { ShownAs } from '#client/data/use-documents.ts';
import { permissionIn } from '#client/offline/views.ts';
import { Button } from '#client/ui/button.tsx';
import { ConfirmDialog } from '#client/ui/dialog.tsx';
import { Row, Stack } from '#client/ui/layout.tsx';
import { Menu } from '#client/ui/menu.tsx';
import { Badge } from '#client/ui/notice.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { DocumentField } from '#client/widgets/documents/document-field.tsx';
import { DocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { useWasInterrupted } from '#client/widgets/documents/use-field-edit.ts';
import { SharedAgo } from '#client/widgets/sharing/shared-ago.tsx';
import { useOwnerName } from '#client/widgets/sharing/use-owner-name.ts';
import { deleteComment, editComment } from '#domain/clients/comments/commands.ts';
import { type Comment, commentFields } from '#domain/clients/comments/comment.ts';
import styles from './comments.module.css';

interface CommentItemProps {
  doc: ShownAs<Comment>;
  isNew: boolean;
  /** What it is about and whom it is for, where that needs saying. */
  about: string | undefined;
  to: string | undefined;
  ownsPlan: boolean;
  /** Undefined once the plan is gone, when nothing more can be written. */
  onReply: (() => void) | undefined;
}

export function CommentItem({
  doc,
  isNew,
  about,
  to,
  ownsPlan,
  onReply,
}: CommentItemProps): ReactElement {
  const { t } = useLingui();
  const { id: commentId, data } = doc;
  const { submit, run, remove } = useCommands(commentId);
  const isOwn = permissionIn(doc) === 'owner';
  const author = useOwnerName(doc.access?.owner);
  const name = isOwn ? t({ message: 'Me', context: 'an author' }) : author;
  const [editing, setEditing] = useState(useWasInterrupted(commentId, ['text']));
  const [asking, setAsking] = useState(false);
  const items = [
    !isOwn && onReply && { label: t`Reply`, icon: Reply, run: onReply },
    isOwn && onReply && { label: t`Edit`, icon: Pencil, run: () => setEditing(true) },
    (isOwn || ownsPlan) && {
      label: t`Delete`,
      icon: Trash2,
      danger: true,
      // Someone else's goes to her trash, so there is no Undo to offer.
      run: () =>
        isOwn ? remove(deleteComment, { commentId }, t`Deleted a comment`) : setAsking(true),
    },
  ];
  return (
    <li className={styles.comment} data-own={isOwn}>
      <div className={styles.head}>
        <p className={styles.facts}>
          <strong>{isOwn ? name : <bdi>{name}</bdi>}</strong>
          {to && (
            <span>
              <Trans>
                To: <bdi>{to}</bdi>
              </Trans>
            </span>
          )}
          <SharedAgo at={doc.createdAt} />
          {about && (
            <span>
              <Trans>
                About: <bdi>{about}</bdi>
              </Trans>
            </span>
          )}
          {isNew && <Badge tone="info">{t`Unread`}</Badge>}
        </p>
        <Menu label={t`Options for the comment`} items={items} />
      </div>
      <DocumentScope doc={doc}>
        {editing && onReply ? (
          <Stack tight>
            <DocumentField
              holderId={commentId}
              field="text"
              type="long"
              label={t`Comment`}
              value={data.text}
              schema={commentFields.text}
              onSave={(text, was) => submit(editComment, { commentId, text, was })}
            />
            <Row end>
              <Button onClick={() => setEditing(false)}>
                <Trans context="button">Done</Trans>
              </Button>
            </Row>
          </Stack>
        ) : (
          <p dir="auto" className={styles.text}>
            {data.text}
          </p>
        )}
        <Conflicts of={data} />
      </DocumentScope>
      {asking && (
        <ConfirmDialog
          title={t`Delete this comment?`}
          action={t`Delete`}
          onConfirm={() => run(deleteComment, { commentId })}
          onClose={() => setAsking(false)}
        >
          <Trans>It goes to its author’s trash.</Trans>
        </ConfirmDialog>
      )}
    </li>
  );
}

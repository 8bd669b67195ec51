import { Trans, useLingui } from '@lingui/react/macro';
import { ChevronUp } from 'lucide-react';
import { type ReactElement, useMemo, useRef, useState } from 'react';
import { noComments, useComments } from '#client/data/use-comments.ts';
import { type ShownAs, useDocument } from '#client/data/use-documents.ts';
import { permissionIn } from '#client/offline/views.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Hint, Stack } from '#client/ui/layout.tsx';
import type { Comment } from '#domain/clients/comments/comment.ts';
import { plans } from '#domain/plans/kind.ts';
import { actionsOf } from '#domain/plans/plan.ts';
import { CommentForm } from './comment-form.tsx';
import { CommentItem } from './comment-item.tsx';
import styles from './comments.module.css';
import { PushChoice } from './push-choice.tsx';
import { useCommentDraft } from './use-comment-draft.ts';
import { useReading } from './use-reading.ts';
import { useRecipients } from './use-recipients.ts';

const LATEST = 10;

type Written = ShownAs<Comment>;

/** One that has not synced comes last, whatever this device's clock says. */
export function oldestFirst(comments: Written[]): Written[] {
  return comments.toSorted(
    (a, b) => Number(!a.access) - Number(!b.access) || a.createdAt - b.createdAt,
  );
}

interface ThreadProps {
  planId: string;
  /** Narrows it to one action's comments. */
  actionId?: string;
}

/** A plan's comments, and the form for the next. Showing them marks them as read. */
export function Thread({ planId, actionId }: ThreadProps): ReactElement {
  const { t } = useLingui();
  const held = useDocument(plans, planId);
  const plan = held?.deletedAt === null ? held : undefined;
  const ownsPlan = plan !== undefined && permissionIn(plan) === 'owner';
  const { all, unread } = useComments().get(planId) ?? noComments;
  const isHere = ({ data }: Written): boolean => !actionId || data.actionId === actionId;
  const comments = oldestFirst(all.filter(isHere));
  const fresh = useReading(actionId ?? planId, unread.filter(isHere));
  const recipients = useRecipients(planId, ownsPlan, all);
  // The owner goes on with whomever she last wrote to or heard from.
  const partyOf = ({ access, ownerId, data }: Written): string | null =>
    ownsPlan ? (access?.shareId ? ownerId : data.to) : null;
  const last = comments.at(-1);
  const start = { to: last ? partyOf(last) : null, actionId: actionId ?? null };
  const draft = useCommentDraft(actionId ?? planId, start);
  const field = useRef<HTMLTextAreaElement>(null);
  const [most, setMost] = useState(LATEST);
  const names = useMemo(
    () => new Map(plan && actionsOf(plan.data).map(({ id, name }) => [id, name])),
    [plan],
  );

  const aboutOf = (id: string | null): string | undefined =>
    id && !actionId && plan ? (names.get(id) ?? t`An action that is no longer here`) : undefined;
  function recipientOf({ access, data: { to } }: Written): string | undefined {
    if (!recipients || access?.shareId) return undefined;
    return to ? (recipients.get(to)?.name ?? t`Someone else`) : t`Everyone who has this plan`;
  }
  function reply(doc: Written): void {
    draft.change({ to: partyOf(doc), actionId: doc.data.actionId });
    field.current?.focus();
  }
  const shown = comments.filter(({ id }, at) => at >= comments.length - most || fresh.has(id));
  return (
    <Stack>
      {shown.length < comments.length && (
        <Button variant="quiet" icon={ChevronUp} onClick={() => setMost(most * 5)}>
          <Trans>Show more</Trans>
        </Button>
      )}
      {comments.length === 0 ? (
        <Hint>
          <Trans>No comments yet.</Trans>
        </Hint>
      ) : (
        <ol aria-label={t`Comments`} className={styles.list}>
          {shown.map((doc) => (
            <CommentItem
              key={doc.id}
              {...{ doc, ownsPlan }}
              isNew={fresh.has(doc.id)}
              about={aboutOf(doc.data.actionId)}
              to={recipientOf(doc)}
              onReply={plan && (() => reply(doc))}
            />
          ))}
        </ol>
      )}
      {plan ? (
        <CommentForm ref={field} {...{ plan, draft, recipients }} about={aboutOf(draft.actionId)} />
      ) : (
        <Hint>
          <Trans>It was deleted, or is no longer shared with you.</Trans>
        </Hint>
      )}
    </Stack>
  );
}

export function ThreadDialog({
  name,
  onClose,
  ...thread
}: ThreadProps & { name: string; onClose: () => void }): ReactElement {
  const { t } = useLingui();
  return (
    <Dialog title={t`Comments on “${name}”`} onClose={onClose}>
      <Thread {...thread} />
      <PushChoice />
    </Dialog>
  );
}

import { createContext, type ReactElement, type ReactNode, use, useMemo, useState } from 'react';
import { noComments, type PlanComments, useComments } from '#client/data/use-comments.ts';
import type { ShownAs } from '#client/data/use-documents.ts';
import { CommentsButton } from '#client/widgets/clients/comments/comments-button.tsx';
import { ThreadDialog } from '#client/widgets/clients/comments/thread.tsx';
import { useGiven } from '#client/widgets/sharing/use-share-queries.ts';
import type { Action, Plan } from '#domain/plans/plan.ts';

type Named = Pick<Action, 'id' | 'name'>;

interface Commenting {
  comments: PlanComments;
  /** Shows an action's comments, or the whole plan's. */
  open: (action?: Named) => void;
}

const CommentingContext = createContext<Commenting | undefined>(undefined);

/** Undefined in a plan that nobody else has, and that has no comments. */
export function useCommenting(): Commenting | undefined {
  return use(CommentingContext);
}

/** Lets what is below open a plan's comments. A tick does not change what it gives them. */
export function CommentingScope({
  doc,
  children,
}: {
  doc: ShownAs<Plan>;
  children: ReactNode;
}): ReactElement {
  const comments = useComments().get(doc.id) ?? noComments;
  const isGiven = useGiven().data?.some(({ entityId }) => entityId === doc.id);
  const isOffered = Boolean(isGiven || doc.access?.shareId || comments.all.length);
  const [shown, setShown] = useState<{ action?: Named }>();
  const commenting = useMemo(
    () => (isOffered ? { comments, open: (action?: Named) => setShown({ action }) } : undefined),
    [isOffered, comments],
  );
  return (
    <CommentingContext value={commenting}>
      {children}
      {shown && (
        <ThreadDialog
          planId={doc.id}
          actionId={shown.action?.id}
          name={shown.action?.name ?? doc.data.name}
          onClose={() => setShown(undefined)}
        />
      )}
    </CommentingContext>
  );
}

interface OpenCommentsProps {
  action?: Named;
  /** In a row of a list, it shows only once there are comments. */
  inRow?: boolean;
}

export function OpenComments({ action, inRow }: OpenCommentsProps): ReactElement | null {
  const commenting = useCommenting();
  if (!commenting) return null;
  const here = (docs: PlanComments['all']): PlanComments['all'] =>
    action ? docs.filter(({ data }) => data.actionId === action.id) : docs;
  const comments = { all: here(commenting.comments.all), unread: here(commenting.comments.unread) };
  if (inRow && comments.all.length === 0) return null;
  return (
    <div>
      <CommentsButton
        comments={comments}
        variant={inRow ? 'quiet' : undefined}
        onClick={() => commenting.open(action)}
      />
    </div>
  );
}

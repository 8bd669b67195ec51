import { Trans } from '@lingui/react/macro';
import { MessageCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PlanComments } from '#client/data/use-comments.ts';
import { Digits } from '#client/i18n/digits.tsx';
import { Button } from '#client/ui/button.tsx';
import { UnreadBadge } from '#client/widgets/sharing/unseen-badge.tsx';

interface CommentsButtonProps {
  comments: PlanComments;
  variant?: 'quiet';
  onClick: () => void;
}

/** With how many are unread, or else how many there are. */
export function CommentsButton({
  comments: { all, unread },
  ...button
}: CommentsButtonProps): ReactElement {
  return (
    <Button icon={MessageCircle} aria-haspopup="dialog" {...button}>
      <Trans>Comments</Trans> <UnreadBadge count={unread.length} />
      {unread.length === 0 && all.length > 0 && <Digits>{all.length}</Digits>}
    </Button>
  );
}

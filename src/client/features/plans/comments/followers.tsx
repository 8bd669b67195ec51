import { Trans, useLingui } from '@lingui/react/macro';
import { Eye, EyeOff, UserRound } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Shown } from '#client/offline/views.ts';
import { Button, ButtonLink } from '#client/ui/button.tsx';
import { ConfirmDialog } from '#client/ui/dialog.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { useOwnerName } from '#client/widgets/sharing/use-owner-name.ts';
import { useSaveShare } from '#client/widgets/sharing/use-save-share.ts';
import { useGiven } from '#client/widgets/sharing/use-share-queries.ts';
import type { Person } from '#domain/sharing/share.ts';

function Follower({ shareId, person }: { shareId: string; person: Person }): ReactElement {
  const { t } = useLingui();
  const save = useSaveShare();
  const name = useOwnerName(person);
  const [asking, setAsking] = useState(false);
  const stop = (
    <Button icon={EyeOff} onClick={() => setAsking(true)}>
      <Trans>Stop sharing</Trans>
    </Button>
  );
  return (
    <>
      <Notice icon={Eye} actions={stop}>
        <Trans>
          <bdi>{name}</bdi> follows this plan.
        </Trans>
      </Notice>
      {asking && (
        <ConfirmDialog
          title={t`Stop the following?`}
          action={t`Stop sharing`}
          onConfirm={() => void save(`/shared/${shareId}`, { method: 'DELETE' })}
          onClose={() => setAsking(false)}
        >
          <Trans>The plan stays yours, and leaves their devices.</Trans>
        </ConfirmDialog>
      )}
    </>
  );
}

/** For its owner, who follows a plan. For its follower, the way to its client. */
export function Followers({ doc }: { doc: Shown }): ReactElement | ReactElement[] {
  const followers = useGiven().data?.find(({ entityId }) => entityId === doc.id)?.followers ?? [];
  if (!doc.access?.followed) return followers.map((one) => <Follower key={one.shareId} {...one} />);
  return (
    <div>
      <ButtonLink to="/clients/$id" params={{ id: doc.ownerId }} icon={UserRound}>
        <Trans>The client’s page</Trans>
      </ButtonLink>
    </div>
  );
}

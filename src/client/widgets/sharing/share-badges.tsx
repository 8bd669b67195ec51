import { Trans } from '@lingui/react/macro';
import { Eye, Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { Badge } from '#client/ui/notice.tsx';
import type { Permission } from '#domain/documents/envelope.ts';

export function PermissionBadge({ permission }: { permission: Permission }): ReactElement {
  return permission === 'read' ? (
    <Badge>
      <Eye /> <Trans>View only</Trans>
    </Badge>
  ) : (
    <Badge tone="info">
      <Pencil /> <Trans>Can edit</Trans>
    </Badge>
  );
}

/** Nothing for a share that needs no approval. */
export function ApprovalBadge({ approval }: { approval: string }): ReactElement | null {
  switch (approval) {
    case 'NEEDS_APPROVAL':
      return (
        <Badge tone="warning">
          <Trans>Awaiting acceptance</Trans>
        </Badge>
      );
    case 'APPROVED':
      return (
        <Badge tone="good">
          <Trans>Accepted</Trans>
        </Badge>
      );
    case 'REJECTED':
      return (
        <Badge tone="error">
          <Trans>Declined or withdrawn</Trans>
        </Badge>
      );
    default:
      return null;
  }
}

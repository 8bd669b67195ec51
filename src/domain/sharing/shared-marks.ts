import type { Access } from '../sync/protocol.ts';

/** What `GET` adds to a document of any kind for its recipient. */
export function sharedMarks({ shareId: id, permission, approval, owner, followed }: Access) {
  const shared = {
    id,
    permission,
    approvalFlowStatus: approval,
    owner,
    ...(followed && { followed }),
  };
  return { isShared: true, permission, owner, shared };
}

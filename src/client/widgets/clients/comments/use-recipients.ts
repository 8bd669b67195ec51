import { useQuery } from '@tanstack/react-query';
import type { ShownAs } from '#client/data/use-documents.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { sharedWithQuery, useGiven } from '#client/widgets/sharing/use-share-queries.ts';
import type { Comment } from '#domain/clients/comments/comment.ts';
import type { Person } from '#domain/sharing/share.ts';

export type Recipient = Person & { hasLeft: boolean };

/**
 * By id, those to whom a plan's owner can write: as the server last listed them, and whoever has
 * commented. Undefined for anyone else, who writes to the owner alone.
 */
export function useRecipients(
  entityId: string,
  ownsPlan: boolean,
  comments: ShownAs<Comment>[],
): ReadonlyMap<string, Recipient> | undefined {
  const query = sharedWithQuery(useWorkspace(), { entityName: 'salplan', entityId }, '');
  const { sharedItems: shares = [], sharedCount } =
    useQuery({ ...query, enabled: ownsPlan }).data ?? {};
  const followers = useGiven().data?.find((one) => one.entityId === entityId)?.followers ?? [];
  if (!ownsPlan) return undefined;
  const current = [
    ...followers.map(({ person }) => person),
    ...shares.flatMap((one) => (one.approvalFlowStatus === 'REJECTED' ? [] : one.accessor)),
  ];
  const authors = comments.flatMap(({ access }) => (access?.shareId ? access.owner : []));
  const isWholeList = shares.length === sharedCount;
  return new Map([
    ...authors.map((one) => [one.id, { ...one, hasLeft: isWholeList }] as const),
    ...current.map((one) => [one.id, { ...one, hasLeft: false }] as const),
  ]);
}

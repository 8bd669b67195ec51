import type { UserRow } from '../auth/users.ts';
import { chunks } from '../db/chunks.ts';
import type { Db } from '../db/schema.ts';
import { type Holding, ownHoldingsOf, sharedHoldingsOf } from './access.ts';
import { cursorAfter } from './cursor.ts';
import { isSharedTag, type Lack, type Lacking, tagOf, versionIn } from './lacking.ts';
import { stepsBack } from './patches.ts';
import { isPurged } from './store.ts';
import { positionOf, wasIssued } from './versions.ts';

/**
 * Sync rule 10: the ids that the device holds at a version which this server never issued to her.
 * An ended share leaves no row: a share's tag with a real version shows that she once had one.
 */
async function unknownIds(
  db: Db,
  have: Map<string, string>,
  holdings: Map<string, Holding>,
): Promise<Set<string>> {
  const doubtful = [...have].filter(
    ([id, tag]) => holdings.get(id)?.head.version !== versionIn(tag),
  );
  const unknown = new Set(doubtful.map(([id]) => id));
  const owners = new Map([...holdings].map(([id, { head }]) => [id, head.ownerId]));
  const ended = doubtful
    .filter(([id, tag]) => !holdings.has(id) && isSharedTag(tag) && !id.includes('\0'))
    .map(([id]) => id);
  for (const some of chunks(ended)) {
    const heads = db.selectFrom('documents').select(['id', 'ownerId']).where('id', 'in', some);
    for (const { id, ownerId } of await heads.execute()) owners.set(id, ownerId);
    // A deleted account takes its versions with it.
    const erased = db.selectFrom('erasedDocuments').select('id').where('id', 'in', some);
    for (const { id } of await erased.execute()) unknown.delete(id);
  }
  const checks = doubtful.flatMap(([id, tag]) => {
    const ownerId = owners.get(id);
    return ownerId ? { id, ownerId, version: versionIn(tag) } : [];
  });
  const issued = await Promise.all(checks.map((check) => wasIssued(db, check)));
  for (const [at, { id }] of checks.entries()) if (issued[at]) unknown.delete(id);
  return unknown;
}

/** What a device lacks, given the tag of each document that it holds. */
export async function lackingByTags(
  db: Db,
  user: UserRow,
  tags: Record<string, string>,
): Promise<Lacking> {
  const have = new Map(Object.entries(tags));
  const [own, shared] = await Promise.all([
    ownHoldingsOf(db, user, -1),
    sharedHoldingsOf(db, user.id),
  ]);
  const holdings = new Map([...own, ...shared].map((one) => [one.head.id, one]));
  const unknown = await unknownIds(db, have, holdings);
  const present = [...holdings.values()].filter(({ head }) => !isPurged(head));
  const presentIds = new Set(present.map(({ head }) => head.id));

  async function lackOf({ head, access }: Holding): Promise<Lack> {
    const tag = have.get(head.id) ?? '';
    const held = versionIn(tag);
    const isUsable = !unknown.has(head.id) && tag === tagOf(held, access);
    const steps = isUsable ? await stepsBack(db, { id: head.id, after: positionOf(held) }) : [];
    return { head, access, steps: steps[0]?.base === held ? steps : [] };
  }
  const stale = present.filter(
    ({ head, access }) => have.get(head.id) !== tagOf(head.version, access),
  );
  return {
    documents: await Promise.all(stale.map(lackOf)),
    removed: [...have.keys()].filter((id) => !unknown.has(id) && !presentIds.has(id)),
    unknown: [...unknown],
    mayHold: (id) => have.has(id) && !unknown.has(id),
    cursor: cursorAfter('', own, shared),
  };
}

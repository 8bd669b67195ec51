import { comments } from '#domain/clients/comments/kind.ts';
import type { UserRow } from '../auth/users.ts';
import type { Db } from '../db/schema.ts';
import { type Holding, ownHoldingsOf, sharedHoldingsOf } from './access.ts';
import { fingerprintOf } from './change-keys.ts';
import type { Lack, Lacking } from './lacking.ts';
import { stepsBack } from './patches.ts';
import { isPurged } from './store.ts';
import { positionOf, wasIssued } from './versions.ts';

// A cursor has three parts:
// - The latest version among her own documents. Her positions commit in order, so the device has
//   all that came before it.
// - The latest position among those shared with her. Their owners commit in any order, so this only
//   lets the server guess which version of each the device has.
// - A digest of those versions and of her access, which proves the guess. A late commit, a restore
//   or a change of access spoils it, and the device is asked for `have`.

function latestOf(holdings: Holding[]): Holding['head'] | undefined {
  return holdings.reduce<Holding['head'] | undefined>(
    (latest, { head }) => (latest && latest.position >= head.position ? latest : head),
    undefined,
  );
}

function digestOf(shared: Holding[], versions = shared.map(({ head }) => head.version)): string {
  return fingerprintOf(shared.map(({ head, access }, at) => [head.id, versions[at], access]));
}

/** The cursor of a device that was at the version `from`, and now has these too. */
export function cursorAfter(from: string, own: Holding[], shared: Holding[]): string | null {
  const latest = latestOf(own);
  // Versions of format 3 have no order, so an account gets a cursor only after its next write.
  if (latest?.position === 0) return null;
  const sharedPosition = (latestOf(shared)?.position ?? 0).toString(36);
  return [latest?.version ?? from, sharedPosition, digestOf(shared)].join('.');
}

/** Those of these documents that were written after a position. */
function lacksAfter(db: Db, holdings: Holding[], after: number): Promise<Lack[]> {
  const written = holdings.filter(({ head }) => head.position > after && !isPurged(head));
  return Promise.all(
    written.map(async ({ head, access }) => {
      const steps = after < 0 ? [] : await stepsBack(db, { id: head.id, after });
      return { head, access, steps: steps[0] && positionOf(steps[0].base) <= after ? steps : [] };
    }),
  );
}

/** What a device lacks, or undefined if this server cannot tell from its cursor. */
export async function lackingByCursor(
  db: Db,
  user: UserRow,
  cursor: string,
): Promise<Lacking | undefined> {
  const [version = '', sharedPosition = '', digest] = cursor.split('.');
  const [ownAfter, sharedAfter] = [
    version ? positionOf(version) : -1,
    Number.parseInt(sharedPosition, 36),
  ];
  if (!Number.isSafeInteger(ownAfter) || !Number.isSafeInteger(sharedAfter)) return undefined;
  const [isKnown, own, shared] = await Promise.all([
    !version || wasIssued(db, { ownerId: user.id, version }),
    ownHoldingsOf(db, user, ownAfter),
    sharedHoldingsOf(db, user.id),
  ]);
  if (!isKnown) return undefined;
  const [ownLacks, sharedLacks] = await Promise.all([
    lacksAfter(db, own, ownAfter),
    lacksAfter(db, shared, sharedAfter),
  ]);
  const bases = new Map(sharedLacks.map(({ head, steps }) => [head.id, steps[0]?.base ?? '']));
  // A comment that was written since, with no patches to go back by, is guessed to be new.
  const held = shared.filter(
    ({ head }) => head.kind !== comments.name || bases.get(head.id) !== '',
  );
  const guessed = held.map(({ head }) => bases.get(head.id) ?? head.version);
  if (digestOf(held, guessed) !== digest) return undefined;
  return {
    documents: [...ownLacks, ...sharedLacks],
    removed: own.filter(({ head }) => isPurged(head)).map(({ head }) => head.id),
    unknown: [],
    mayHold: () => true,
    cursor: cursorAfter(version, own, shared),
  };
}

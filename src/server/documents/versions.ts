import { gathered } from '../db/gathered.ts';
import type { Db } from '../db/schema.ts';
import { fingerprintOf } from './change-keys.ts';

// Sync rule 10 asks whether this database ever issued a version, with no row for each one. A version
// is a server's token and a position, which rises with each write to one owner's documents. The
// database keeps the last position issued under each token. A random version of format 3 is a token
// of its own, at position 0.

export interface Issued {
  ownerId: string;
  version: string;
}

export function versionOf(token: string, position: number): string {
  return `${token}~${position.toString(36)}`;
}

function tokenOf(version: string): string {
  return version.split('~')[0] ?? '';
}

export function positionOf(version: string): number {
  return Number.parseInt(version.split('~')[1] ?? '0', 36);
}

/** For each version, whether this database issued it. */
async function wereIssued(db: Db, asked: Issued[]): Promise<boolean[]> {
  const possible = asked.filter(({ version }) => !version.includes('\0'));
  const rows = await db
    .selectFrom('versionTokens')
    .selectAll()
    .where((is) =>
      is.or(possible.map(({ ownerId, version }) => is.and({ ownerId, token: tokenOf(version) }))),
    )
    .execute();
  const lasts = new Map(rows.map(({ ownerId, token, last }) => [`${ownerId} ${token}`, last]));
  return asked.map(
    ({ ownerId, version }) =>
      positionOf(version) <= (lasts.get(`${ownerId} ${tokenOf(version)}`) ?? -Infinity),
  );
}

export const wasIssued = gathered(wereIssued);

/** The token under which this server issues versions. */
export class VersionToken {
  private token: string | undefined;
  private latest: Issued | undefined;

  constructor(private readonly newId: () => string) {}

  /**
   * If the database was restored while this server ran, the token is given up: counting on under it
   * would make the lost versions look issued.
   */
  async in(tx: Db): Promise<string> {
    const { latest } = this;
    if (latest && !(await wereIssued(tx, [latest]))[0] && this.owns(latest)) {
      this.token = this.latest = undefined;
    }
    return (this.token ??= fingerprintOf(this.newId()).slice(0, 12));
  }

  committed({ ownerId, version }: Issued): void {
    if (this.owns({ ownerId, version })) this.latest = { ownerId, version };
  }

  private owns({ version }: Issued): boolean {
    return tokenOf(version) === this.token;
  }
}

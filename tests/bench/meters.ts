import { readFileSync } from 'node:fs';
import { query } from '#tests/support/stored.ts';

// These read `/proc`, so they need Linux.

/** The processor time of all of a server's threads. */
export function cpuMs({ pid }) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13, 15);
  return (Number(user) + Number(system)) * 10;
}

/** What SQLite's process has sent to the disk, or what PostgreSQL has added to its log. */
export async function writtenBytes({ pid, env }) {
  if (!env.DATABASE_URL)
    return Number(/^write_bytes: (\d+)/m.exec(readFileSync(`/proc/${pid}/io`, 'utf8'))[1]);
  const [{ bytes }] = await query(
    env,
    "select pg_wal_lsn_diff(pg_current_wal_lsn(), '0/0') as bytes",
  );
  return Number(bytes);
}

/** A stopped server's database, without its free space. */
export async function storedBytes({ env }) {
  await query(env, env.DATABASE_URL ? 'vacuum full' : 'vacuum');
  const [{ bytes }] = await query(
    env,
    env.DATABASE_URL
      ? 'select pg_database_size(current_database()) as bytes'
      : 'select page_count * page_size as bytes from pragma_page_count, pragma_page_size',
  );
  return bytes;
}

export function peakMb({ pid }) {
  return (
    (Number(/^VmHWM:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) * 1024) / 1e6
  );
}

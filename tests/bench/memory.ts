import { readdirSync, readFileSync } from 'node:fs';

function readProc(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

/** The anonymous and shared memory of every process of the browser with this profile, in MB. */
export function memoryMeter(profile) {
  const pids = readdirSync('/proc').filter((pid) => readProc(pid, 'cmdline').includes(profile));
  return () =>
    pids
      .flatMap((pid) => [...readProc(pid, 'status').matchAll(/^Rss(?:Anon|Shmem):\s+(\d+)/gm)])
      .reduce((sum, [, kilobytes]) => sum + (kilobytes * 1024) / 1e6, 0);
}

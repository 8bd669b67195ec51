import { execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/lib/project.js';

/** The last release, which sent and wrote documents whole. */
export const RELEASE = '3d39e6e';

/** That release's program. It is built once, from the repository's history. */
export function releasedProgram() {
  const folder = join(root, '.cache', RELEASE);
  const program = join(folder, 'dist', 'server', 'masar.js');
  if (!existsSync(program)) {
    mkdirSync(folder, { recursive: true });
    execSync(`git archive ${RELEASE} | tar -x -C .cache/${RELEASE}`, { cwd: root });
    execSync('npm ci --include=dev && npm run build', { cwd: folder, stdio: 'ignore' });
  }
  return program;
}

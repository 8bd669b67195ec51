import { applyPatches, enablePatches, type Patch } from 'immer';
import type { Holder } from '../documents/envelope.ts';
import type { Operation } from './protocol.ts';

enablePatches();

/** RFC 6902 operations on `data`, from immer's patches of a whole document. */
export function toJsonPatch(patches: Patch[]): Operation[] {
  const escape = (step: string | number): string =>
    `/${String(step).replaceAll('~', '~0').replaceAll('/', '~1')}`;
  return patches
    .filter(({ path }) => path[0] === 'data')
    .map((patch) => ({ ...patch, path: patch.path.slice(1).map(escape).join('') }));
}

export function applyJsonPatch(data: Holder, operations: Operation[]): Holder {
  const unescape = (step: string): string => step.replaceAll('~1', '/').replaceAll('~0', '~');
  return applyPatches(
    data,
    operations.map((one) => ({ ...one, path: one.path.split('/').slice(1).map(unescape) })),
  );
}

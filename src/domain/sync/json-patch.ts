import { applyPatches, enablePatches, type Objectish } from 'immer';
import type { Operation } from './protocol.ts';

enablePatches();

/** Applies RFC 6902 operations. What they do not touch stays the same objects. */
export function applyJsonPatch<T extends Objectish>(target: T, operations: Operation[]): T {
  if (operations.length === 0) return target;
  const unescape = (step: string): string => step.replaceAll('~1', '/').replaceAll('~0', '~');
  return applyPatches(
    target,
    operations.map((one) => ({ ...one, path: one.path.split('/').slice(1).map(unescape) })),
  );
}

import { msg } from '@lingui/core/macro';
import { AppError } from '../../app-error.ts';
import { type Doc, isHolder, type Part } from '../../documents/envelope.ts';
import { sameValue } from '../../documents/field-edits.ts';
import { undrafted, withDescendants } from '../../documents/parts.ts';
import { shortHash } from '../../short-hash.ts';
import { plans } from '../kind.ts';

/** Equal for equal parts, whatever the order of their fields. */
export function fingerprintOf(part: Part): number {
  const inOrder = (_: string, value: unknown): unknown =>
    isHolder(value)
      ? Object.fromEntries(
          Object.entries(value)
            .filter(([, one]) => one instanceof Object || !sameValue(one, null))
            .sort(([a], [b]) => (a < b ? -1 : 1)),
        )
      : value;
  return shortHash(JSON.stringify(part, inOrder));
}

/** A conflict stays with its plan, so it would be purged with the part that has left. */
export function checkNoConflicts({ conflicts }: Pick<Doc, 'conflicts'>, part: Part): void {
  const ids = new Set<string | null>(withDescendants(plans.lists, part).map(({ id }) => id));
  if (!undrafted(conflicts).some(({ partId }) => ids.has(partId))) return;
  throw new AppError(
    409,
    'openConflict',
    msg`A field here has two versions. Choose one before moving it to another plan.`,
  );
}

import { isDeepStrictEqual } from 'node:util';
import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { fieldsIn } from '#domain/admin/shape.ts';
import { AppError } from '#domain/app-error.ts';

/** What each field held when the Admin began to change it. */
export const wasInput = v.optional(v.record(v.string(), v.unknown()), {});

/** Refuses an edit that would replace a value which its author has not seen. */
export function refuseClashes(was: Record<string, unknown>, held: object, next: object): void {
  const [now, wanted] = [fieldsIn(held), fieldsIn(next)];
  const fields = Object.keys(was).filter((name) =>
    [was[name], wanted[name]].every(
      (value) => !isDeepStrictEqual(value ?? null, now[name] ?? null),
    ),
  );
  if (!fields.length) return;
  const text = msg`Another Admin has changed this meanwhile. Nothing was saved: check it, and save again.`;
  throw new AppError(409, 'changedMeanwhile', text, { body: { fields } });
}

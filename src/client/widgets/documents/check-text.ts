import * as v from 'valibot';
import { Problem } from '#domain/problem.ts';
import { explainIssue } from '#domain/validation.ts';

export type FieldSchema<T> = v.BaseSchema<unknown, T, v.BaseIssue<unknown>>;

/** Reads what was typed in one field, or throws a Problem that names the field by its label. */
export function checkText<T>(schema: FieldSchema<T>, text: string, label: string): T {
  const result = v.safeParse(schema, text);
  if (!result.success) throw new Problem(400, 'invalid', explainIssue(result.issues[0], label));
  return result.output;
}

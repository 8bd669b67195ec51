import * as v from 'valibot';
import { AppError } from '#domain/app-error.ts';
import { explainIssue } from '#domain/validation.ts';

export type FieldSchema<T> = v.BaseSchema<unknown, T, v.BaseIssue<unknown>>;

/** Reads what was typed in one field, or throws an AppError that names the field by its label. */
export function checkText<T>(schema: FieldSchema<T>, text: string, label: string): T {
  const result = v.safeParse(schema, text);
  if (!result.success) throw new AppError(400, 'invalid', explainIssue(result.issues[0], label));
  return result.output;
}

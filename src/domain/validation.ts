import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { passwordRequirements } from './accounts/password.ts';
import { AppError } from './app-error.ts';

const MOST_LINES = 10;
/** Each fault found takes far more memory than the value at fault. */
const MOST_VALUES_EXPLAINED = 5000;

/** What is wrong with one field. It never repeats the value, which may be a password. */
export function explainIssue(issue: v.BaseIssue<unknown>, field: string): MessageDescriptor {
  const limit = Number(issue.requirement);
  const expected = issue.expected ?? '';
  if (issue.received === 'undefined' || issue.type === 'non_empty') {
    return msg`${field} must not be empty.`;
  }
  if (issue.message === 'date') return msg`${field} must be a real date, written yyyy-MM-dd.`;
  if (issue.message === 'password') return passwordRequirements;
  if (issue.message === 'email') return msg`${field} must be an e-mail address.`;
  if (issue.message === 'link')
    return msg`${field} must be a web address that starts with https://.`;
  if (issue.message === 'topThree') return msg`${field} must have exactly three marked topThree.`;
  if (issue.message === 'time') return msg`${field} must be a time of day, written HH:mm.`;
  if (issue.message === 'twoMeanings') {
    const [one = '', other = ''] = expected.split(' ');
    return msg`${field}: is it ${one} or ${other}? Write it in one of these two ways.`;
  }
  if (issue.message === 'rule') {
    const part = expected.slice(0, 60);
    return msg`${field} has a part that is unknown, missing or out of place: ${part}`;
  }
  const inner = issue.message === 'repeat' && issue.issues?.find(({ path }) => path);
  if (inner) return explainIssue(inner, `${field}.${String(inner.path?.at(-1)?.key).slice(0, 60)}`);
  if (expected === 'never') return msg`${field} is not a known field.`;
  switch (issue.type) {
    case 'gt_value':
      return msg`${field} must be more than ${limit}.`;
    case 'length':
      return msg`${field} has the wrong number of entries. It must be exactly ${limit}.`;
    case 'max_code_points':
      return msg`${field} is too long. The most characters allowed is ${limit}.`;
    case 'max_length':
    case 'max_entries':
      return msg`${field} has too many entries. The most allowed is ${limit}.`;
    case 'min_value':
      return msg`${field} must be at least ${limit}.`;
    case 'max_value':
      return msg`${field} must be at most ${limit}.`;
    case 'number':
      return msg`${field} must be a number, such as 12 or 2.5.`;
    case 'uuid':
      return msg`${field} must be a UUID.`;
    default:
      return issue.kind === 'schema'
        ? msg`${field} must be ${expected}.`
        : msg`${field} is not in the expected form.`;
  }
}

/** What is left of an allowance of values once these are counted. Below zero it stops counting. */
function allowanceAfter(value: unknown, allowance: number): number {
  if (typeof value !== 'object' || value === null) return allowance - 1;
  let left = allowance - 1;
  for (const child of Array.isArray(value) ? value : Object.values(value)) {
    if (left < 0) break;
    left = allowanceAfter(child, left);
  }
  return left;
}

/** Parses `input`, or throws a 400 that names each bad field: in a large input, the first. */
export function validate<S extends v.GenericSchema>(schema: S, input: unknown): v.InferOutput<S> {
  // valibot reads a list as an object with no fields, which would pass as an empty edit.
  if (Array.isArray(input)) {
    throw new AppError(400, 'invalid', [msg`The body must be a JSON object.`]);
  }
  const abortEarly = allowanceAfter(input, MOST_VALUES_EXPLAINED) < 0;
  const result = v.safeParse(schema, input, { abortPipeEarly: true, abortEarly });
  if (result.success) return result.output;
  const lines = result.issues
    .slice(0, MOST_LINES)
    .map((issue) => explainIssue(issue, v.getDotPath(issue)?.slice(0, 200) ?? 'body'));
  throw new AppError(400, 'invalid', lines);
}

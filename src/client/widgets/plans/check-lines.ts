import { i18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { checkText } from '#client/widgets/documents/check-text.ts';
import { AppError } from '#domain/app-error.ts';
import { limits } from '#domain/limits.ts';
import { actionFields } from '#domain/plans/plan.ts';

/** The names of the actions in pasted lines. Throws an AppError that names the line at fault. */
export function checkLines(lines: string[]): string[] {
  const limit = limits.pastedLines;
  if (lines.length > limit)
    throw new AppError(400, 'invalid', msg`The most lines that can be pasted at once is ${limit}.`);
  return lines.map((text, index) => {
    const line = index + 1;
    return checkText(actionFields.name, text.replaceAll('\t', ' '), i18n._(msg`Line ${line}`));
  });
}

import { i18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { checkText } from '#client/widgets/documents/check-text.ts';
import { AppError } from '#domain/app-error.ts';
import { limits } from '#domain/limits.ts';
import { actionFields } from '#domain/plans/plan.ts';

/** Checks pasted lines as names. Throws an AppError that names the line at fault. */
export function checkLines(lines: string[]): void {
  const limit = limits.pastedLines;
  if (lines.length > limit)
    throw new AppError(400, 'invalid', msg`The most lines that can be pasted at once is ${limit}.`);
  lines.forEach((text, index) => {
    const line = index + 1;
    checkText(actionFields.name, text, i18n._(msg`Line ${line}`));
  });
}

import { i18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { Refused, Unreachable } from '#client/offline/http.ts';
import { isQuotaError } from '#client/offline/reopen.ts';
import { AppError, underMaintenance } from '#domain/app-error.ts';

/** Any failure as lines that a person can read. */
export function errorLines(error: unknown): string[] {
  if (error instanceof AppError) return [error.toBody(i18n).message].flat();
  if (error instanceof Refused && error.body.code === 'maintenance')
    return errorLines(underMaintenance());
  if (error instanceof Refused) return [error.body.message].flat();
  if (error instanceof Unreachable)
    return [i18n._(msg`This needs a connection. Try again when you are online.`)];
  if (isQuotaError(error)) return [i18n._(msg`This device’s storage is full.`)];
  return [i18n._(msg`Something went wrong`)];
}

export function errorText(error: unknown): string {
  return errorLines(error).join(' ');
}

import { errorText } from '#client/data/error-text.ts';
import { Refused, Unreachable } from '#client/offline/http.ts';

/** Says what failed, then why, if there is a reason that the user can act on. */
export function failureText(what: string, error: unknown): string {
  const hasReason =
    error instanceof Unreachable || (error instanceof Refused && error.body.statusCode !== 500);
  return hasReason ? `${what} ${errorText(error)}` : what;
}

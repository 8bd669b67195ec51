import type { I18n, MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import * as v from 'valibot';

/** How every error travels. */
export const errorBody = v.object({
  statusCode: v.number(),
  code: v.string(),
  message: v.union([v.string(), v.array(v.string())]),
  cause: v.optional(v.string()),
});
export type ErrorBody = v.InferOutput<typeof errorBody>;

/** A refusal that a person can act on, in whichever language they read. */
export class AppError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    readonly text: MessageDescriptor | MessageDescriptor[],
    readonly extra: {
      cause?: string;
      retryAfterSeconds?: number;
      /** The part whose deletion caused the refusal. */
      gonePartId?: string;
      /** More fields for the reply. */
      body?: Record<string, unknown>;
    } = {},
  ) {
    super(code);
  }

  toBody(i18n: I18n): ErrorBody {
    const { cause, body } = this.extra;
    const message = Array.isArray(this.text)
      ? this.text.map((line) => i18n._(line))
      : i18n._(this.text);
    return { ...body, statusCode: this.status, code: this.code, message, ...(cause && { cause }) };
  }
}

/** Turns a caught refusal into a value. Any other error is a fault, and is thrown again. */
export function asAppError(error: unknown): AppError {
  if (error instanceof AppError) return error;
  throw error;
}

/** Runs `work` and returns its refusal as a value. */
export function attempt<T>(work: () => T): T | AppError {
  try {
    return work();
  } catch (error) {
    return asAppError(error);
  }
}

export function notFound(): AppError {
  return new AppError(404, 'notFound', msg`This item does not exist.`);
}

export function gone(gonePartId?: string): AppError {
  return new AppError(410, 'gone', msg`This item was deleted.`, { gonePartId });
}

export function idTaken(id: string): AppError {
  return new AppError(409, 'idTaken', msg`The id ${id} is already in use.`);
}

export function forbidden(): AppError {
  return new AppError(403, 'forbidden', msg`You do not have permission to do this.`);
}

export function subscriptionNeeded(): AppError {
  return new AppError(403, 'subscriptionNeeded', msg`This needs an active subscription.`, {
    cause: 'subscription',
  });
}

export function underMaintenance(): AppError {
  return new AppError(503, 'maintenance', msg`Under maintenance for 24 hours`);
}

export function wentWrong(): AppError {
  return new AppError(500, 'wentWrong', msg`Something went wrong`);
}

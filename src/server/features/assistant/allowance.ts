import { msg } from '@lingui/core/macro';
import { asAppError, AppError } from '#domain/app-error.ts';
import { type Allowance, spendTry } from '../../http/rate-limit.ts';

type Context = Parameters<typeof spendTry>[0];

export const questions: Allowance = {
  name: 'assistant',
  minutes: 1,
  perAccount: 20,
  perAddress: 200,
};
export const streams: Allowance = { ...questions, name: 'assistant stream' };

export function dailyQuestions({
  ASSISTANT_DAILY_LIMIT: perAccount,
}: Context['config']): Allowance {
  return { name: 'assistant day', minutes: 24 * 60, perAccount, perAddress: Infinity };
}

/** Spends one of the questions that a user may put to the service in 24 hours, or throws a 429. */
export async function spendDailyQuestion(context: Context, userId: string): Promise<void> {
  try {
    await spendTry(context, dailyQuestions(context.config), userId);
  } catch (error) {
    const { extra } = asAppError(error);
    const hours = Math.ceil((extra.retryAfterSeconds ?? 0) / 3600);
    const text = msg`You have reached the assistant’s daily limit. Ask again in ${hours} h.`;
    throw new AppError(429, 'dailyLimit', text, extra);
  }
}

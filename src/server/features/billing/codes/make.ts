import { randomInt } from 'node:crypto';
import { msg } from '@lingui/core/macro';
import { AppError } from '#domain/app-error.ts';
import { codeKey, type CodesInput } from '#domain/billing/code.ts';
import { type AdminCall, inOneStep, record } from '../../../http/admin-log.ts';
import { hasExpired } from './store.ts';

/** No 0, O, 1, I or L, which are misread as one another. Twelve of these hold 59 bits. */
const SIGNS = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';

function randomCode(): string {
  return 'xxxx-xxxx-xxxx'.replace(/x/g, () => SIGNS.charAt(randomInt(SIGNS.length)));
}

export async function makeCodes(
  call: AdminCall,
  { days = null, percent = null, count, code: own, ...terms }: CodesInput,
): Promise<{ batchId: string; codes: string[] }> {
  if (!days === !percent) {
    throw new AppError(400, 'invalid', msg`A code gives either days or a percentage.`);
  }
  if (own && count > 1) {
    throw new AppError(400, 'invalid', msg`Only a single code can have your own wording.`);
  }
  if (hasExpired(terms, call.now())) throw new AppError(400, 'pastDate', msg`That day has passed.`);
  const batchId = call.newId();
  const codes = own ? [own] : Array.from({ length: count }, randomCode);
  await inOneStep(call, async (step) => {
    await step.db
      .insertInto('codeBatches')
      .values({ id: batchId, days, percent, ...terms, createdAt: call.now() })
      .execute();
    const made = await step.db
      .insertInto('codes')
      .values(codes.map((code) => ({ id: codeKey(code), code, batchId, used: 0 })))
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .execute();
    if (made.length < count) throw new AppError(409, 'codeTaken', msg`This code exists already.`);
    await record(step, 'code.add', {
      codes: { count, days, percent },
      text: terms.note ?? undefined,
    });
  });
  return { batchId, codes };
}

import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { notFound } from '#domain/app-error.ts';
import {
  type Code,
  type CodeBatch,
  codeKey,
  CODES_PER_PAGE,
  codesInput,
  codeStatusLabels,
} from '#domain/billing/code.ts';
import { pageNumber, requiredText } from '#domain/fields.ts';
import type { Tables } from '../../../db/schema.ts';
import { type AdminCall, inOneStep, record } from '../../../http/admin-log.ts';
import { spendTry } from '../../../http/rate-limit.ts';
import { type Route, route } from '../../../http/route.ts';
import { type SheetColumn, sendSheet } from '../../../http/send-sheet.ts';
import { makeCodes } from './make.ts';
import { redeem } from './redeem.ts';
import { codeView, hasExpired, selectCodes } from './store.ts';

const wrongCodes = { name: 'redeem', minutes: 60, perAccount: 10, perAddress: 100 };

async function batchView({ db, now }: AdminCall, batch: Tables['codeBatches']): Promise<CodeBatch> {
  const { id, uses, createdAt } = batch;
  const { count, used, open } = await db
    .selectFrom('codes')
    .select(({ fn, eb }) => [
      fn.countAll<number>().as('count'),
      fn.sum<number>('used').as('used'),
      fn
        .countAll<number>()
        .filterWhere(eb('revokedAt', 'is', null).and('used', '<', uses))
        .as('open'),
    ])
    .where('batchId', '=', id)
    .executeTakeFirstOrThrow();
  const only = count === 1 && (await selectCodes(db).where('batchId', '=', id).executeTakeFirst());
  return {
    ...batch,
    ...{ count, used, open: hasExpired(batch, now()) ? 0 : open },
    only: only ? codeView(only, now()) : null,
    createdAt: new Date(createdAt).toISOString(),
  };
}

function revoke(call: AdminCall, column: 'id' | 'batchId', value: string) {
  return inOneStep(call, async (step) => {
    const { db } = step;
    const one = await selectCodes(db)
      .where(`codes.${column}`, '=', value)
      .limit(1)
      .executeTakeFirst();
    if (!one) throw notFound();
    const { days, percent, note } = one;
    const { numUpdatedRows } = await db
      .updateTable('codes')
      .set({ revokedAt: call.now() })
      .where(column, '=', value)
      .where('revokedAt', 'is', null)
      .executeTakeFirst();
    const count = Number(numUpdatedRows);
    const text = column === 'id' ? one.code : (note ?? undefined);
    if (count) await record(step, 'code.revoke', { codes: { count, days, percent }, text });
    return { success: true, affected: count };
  });
}

const columns: SheetColumn<Code>[] = [
  [msg`Code`, ({ code }) => code],
  [msg`Days`, ({ days }) => days],
  [msg`Discount in percent`, ({ percent }) => percent],
  [msg`Uses of each code`, ({ uses }) => uses],
  [msg`Times used`, ({ used }) => used],
  [msg`Last day`, ({ until }) => (until ? new Date(until) : null)],
  [msg`Status`, ({ status }) => codeStatusLabels[status]],
  [msg`Note`, ({ note }) => note],
];

export const routes: Route[] = [
  route({
    route: 'POST /subscription/redeem',
    access: 'user',
    summary: 'Use a code: its days are added now, or its discount is kept for the next order',
    input: v.object({ code: requiredText(100) }),
    handle: async (context) => {
      const { id } = context.caller.user;
      const giveBack = await spendTry(context, wrongCodes, id);
      const redeemed = await redeem(context, id, context.input.code);
      await giveBack();
      return redeemed;
    },
  }),
  route({
    route: 'POST /admin/codes',
    access: 'admin',
    summary: 'Make a batch of `count` codes that give days or a percentage. `code` is the first',
    input: codesInput,
    status: 201,
    handle: async (call) => {
      const made = await makeCodes(call, call.input);
      return { code: made.codes[0] ?? '', ...made };
    },
  }),
  route({
    route: 'GET /admin/codes',
    access: 'admin',
    summary: 'A page of codes, newest first: those of a batch, or those that hold the search',
    input: v.object({
      batchId: v.optional(v.string(), ''),
      search: v.optional(v.pipe(v.string(), v.maxCodePoints(100)), ''),
      page: pageNumber,
    }),
    handle: async ({ db, now, input: { batchId, search, page } }): Promise<Code[]> => {
      const rows = await selectCodes(db)
        .$if(batchId !== '', (query) => query.where('batchId', '=', batchId))
        .where('codes.id', 'like', `%${codeKey(search)}%`)
        .orderBy('createdAt', 'desc')
        .orderBy('codes.id')
        .limit(CODES_PER_PAGE)
        .offset((page - 1) * CODES_PER_PAGE)
        .execute();
      return rows.map((row) => codeView(row, now()));
    },
  }),
  route({
    route: 'DELETE /admin/codes/:code',
    access: 'admin',
    summary: 'Revoke a code. Days that it has given stay, and so does the price of an order',
    handle: (call) => revoke(call, 'id', codeKey(call.params.code)),
  }),
  route({
    route: 'GET /admin/code-batches',
    access: 'admin',
    summary: 'A page of the batches in which codes were made, newest first',
    input: v.object({ page: pageNumber }),
    handle: async (call): Promise<CodeBatch[]> => {
      const batches = await call.db
        .selectFrom('codeBatches')
        .selectAll()
        .orderBy('createdAt', 'desc')
        .orderBy('id')
        .limit(CODES_PER_PAGE)
        .offset((call.input.page - 1) * CODES_PER_PAGE)
        .execute();
      return Promise.all(batches.map((batch) => batchView(call, batch)));
    },
  }),
  route({
    route: 'DELETE /admin/code-batches/:id',
    access: 'admin',
    summary: 'Revoke all the codes of a batch',
    handle: (call) => revoke(call, 'batchId', call.params.id),
  }),
  route({
    route: 'GET /admin/code-batches/:id/export',
    access: 'admin',
    summary: 'The codes of a batch, as a spreadsheet',
    answers: 'spreadsheet',
    handle: async (call) => {
      const batch = selectCodes(call.db).where('batchId', '=', call.params.id);
      const codes = (await batch.orderBy('codes.id').execute()).map((row) =>
        codeView(row, call.now()),
      );
      if (!codes[0]) throw notFound();
      const { days, percent, note } = codes[0];
      const details = { codes: { count: codes.length, days, percent }, text: note ?? undefined };
      await record(call, 'code.export', details);
      return sendSheet(call, 'codes', columns, [codes]);
    },
  }),
];

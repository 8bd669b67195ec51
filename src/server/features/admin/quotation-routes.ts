import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { quotationFaults, type QuotationInput, quotationInput } from '#domain/admin/quotation.ts';
import { notFound, AppError } from '#domain/app-error.ts';
import { amountOf } from '#domain/billing/money.ts';
import type { Tables } from '../../db/schema.ts';
import { inOneStep, record } from '../../http/admin-log.ts';
import { refuseClashes, wasInput } from '../../http/clashes.ts';
import { type Route, route } from '../../http/route.ts';
import { quotationView } from '../billing/orders.ts';

function columnsOf(input: QuotationInput): Omit<Tables['quotations'], 'id'> {
  const faults = Object.values(quotationFaults(input));
  if (faults.length) throw new AppError(400, 'invalid', faults);
  const { duration: years, currency, needsProof } = input;
  return { years, amount: amountOf(input), currency, needsProof: Number(needsProof) };
}

export const routes: Route[] = [
  route({
    route: 'POST /admin/quotations',
    access: 'admin',
    summary: 'Offer a subscription',
    input: quotationInput,
    status: 201,
    handle: (call) =>
      inOneStep(call, async (step) => {
        const row = { id: call.newId(), ...columnsOf(call.input) };
        await step.db.insertInto('quotations').values(row).execute();
        await record(step, 'quotation.add', { terms: call.input });
        return quotationView(row);
      }),
  }),
  route({
    route: 'PUT /admin/quotations/:id',
    access: 'admin',
    summary: 'Change a quotation. Orders keep the terms that they were made on',
    input: v.object({ ...quotationInput.entries, was: wasInput }),
    handle: (call) =>
      inOneStep(call, async (step) => {
        const {
          db,
          params: { id },
        } = step;
        const { was, ...terms } = call.input;
        const row = { id, ...columnsOf(terms) };
        const held = await db
          .selectFrom('quotations')
          .selectAll()
          .where('id', '=', id)
          .forUpdate()
          .executeTakeFirst();
        if (!held) throw notFound();
        refuseClashes(was, quotationView(held), terms);
        await db.updateTable('quotations').set(row).where('id', '=', id).execute();
        await record(step, 'quotation.change', { terms });
        return quotationView(row);
      }),
  }),
  route({
    route: 'DELETE /admin/quotations/:id',
    access: 'admin',
    summary: 'Stop offering a subscription, unless it is the last',
    handle: (call) =>
      inOneStep(call, async (step) => {
        const { db, params } = step;
        const all = await db
          .selectFrom('quotations')
          .selectAll()
          .orderBy('id')
          .forUpdate()
          .execute();
        const row = all.find(({ id }) => id === params.id);
        if (!row) throw notFound();
        if (all.length === 1) {
          const text = msg`Keep one quotation at least, or nobody can subscribe.`;
          throw new AppError(409, 'lastQuotation', text);
        }
        await db.deleteFrom('quotations').where('id', '=', row.id).execute();
        await record(step, 'quotation.delete', { terms: quotationView(row) });
        return { success: true, affected: 1 };
      }),
  }),
];

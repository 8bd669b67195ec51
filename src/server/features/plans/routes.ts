import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { utcDate } from '#domain/calendar-date.ts';
import { duplicateCall } from '#domain/documents/duplicate.ts';
import { planFilter } from '#domain/plans/filter.ts';
import { plans } from '#domain/plans/kind.ts';
import { Problem } from '#domain/problem.ts';
import { readDocument } from '../../documents/access.ts';
import { answerCall } from '../../documents/rest-write.ts';
import { spendTry } from '../../http/rate-limit.ts';
import { type Route, route } from '../../http/route.ts';
import { planMail } from './plan-mail.ts';

const mails = { name: 'mail', minutes: 60, perAccount: 20, perAddress: 200 };

export const routes: Route[] = [
  route({
    route: 'POST /plan/duplicate/:planId',
    access: 'subscriber',
    summary: 'Copy a plan into the caller’s list',
    status: 201,
    handle: async (context) => {
      const { db, caller, params, newId } = context;
      const plan = await readDocument(db, caller.user.id, plans, params.planId);
      return answerCall(context, duplicateCall(plan, newId), { identity: params });
    },
  }),
  route({
    route: 'POST /plan/:planId/email',
    access: 'subscriber',
    summary: 'Mail a plan’s actions to the caller',
    input: v.object({
      ...planFilter.entries,
      /** Hours ahead of UTC, which decide what is delayed today. */
      timezoneOffset: v.optional(v.pipe(v.number(), v.minValue(-14), v.maxValue(14)), 0),
    }),
    handle: async (context) => {
      const { db, caller, params, input, now, i18n, mailer } = context;
      const { user } = caller;
      const plan = await readDocument(db, user.id, plans, params.planId);
      await spendTry(context, mails, user.id);
      const today = utcDate(now() + input.timezoneOffset * 3_600_000);
      const mail = await planMail(plan.data, input, today, i18n);
      const to = { name: user.name, address: user.email };
      const messageId = await mailer.send({ ...mail, to }).catch((err: unknown) => {
        context.log.error({ err }, 'mail not sent');
        throw new Problem(502, 'mailFailed', msg`The e-mail could not be sent. Try again later.`);
      });
      return { message: 'success', messageId };
    },
  }),
];

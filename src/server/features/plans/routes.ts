import * as v from 'valibot';
import { utcDate } from '#domain/calendar-date.ts';
import { duplicateCall } from '#domain/documents/duplicate.ts';
import { id } from '#domain/fields.ts';
import { createPlan } from '#domain/plans/commands.ts';
import { planFilter } from '#domain/plans/filter.ts';
import { plans } from '#domain/plans/kind.ts';
import { planContent } from '#domain/plans/plan.ts';
import { validate } from '#domain/validation.ts';
import { readDocument } from '../../documents/access.ts';
import { readJson } from '../../http/body.ts';
import { spendTry } from '../../http/rate-limit.ts';
import { type Route, route, type RouteLine } from '../../http/route.ts';
import { ownMails } from '../../mail/own-mails.ts';
import { answerNewPlan, folderChoice, planIdOf } from './folders/filing.ts';
import { planMail } from './plan-mail.ts';

function copyRoute(line: RouteLine, summary: string): Route {
  return route({
    ...{ route: line, access: 'subscriber', summary, input: folderChoice, status: 201 },
    answers: plans,
    handle: async (context) => {
      const { c, db, caller, input, newId } = context;
      const params: Record<string, string> = c.req.param();
      const planId = params.planId ?? (await planIdOf(context, params.id ?? ''));
      const plan = await readDocument(db, caller.user.id, plans, planId);
      const identity = { ...params, ...input };
      return answerNewPlan(context, duplicateCall(plan, newId), { ...input, identity });
    },
  });
}

export const routes: Route[] = [
  route({
    route: 'POST /plan',
    access: 'subscriber',
    summary: 'Make a plan, in a folder if one is named',
    documentedInput: v.object({ id, ...planContent.entries, ...folderChoice.entries }),
    status: 201,
    handle: async (context) => {
      const { method, path } = createPlan;
      const body = await readJson(context.c);
      return answerNewPlan(context, { method, path, body }, validate(folderChoice, body));
    },
  }),
  copyRoute('POST /plan/duplicate/:planId', 'Copy a plan into the caller’s list'),
  copyRoute('POST /shared/duplicate/:id', 'Copy a shared plan, named by its share’s id or its own'),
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
      await spendTry(context, ownMails, user.id);
      const today = utcDate(now() + input.timezoneOffset * 3_600_000);
      const mail = await planMail(plan.data, input, today, i18n);
      const to = { name: user.name, address: user.email };
      return { message: 'success', messageId: await mailer.send({ ...mail, to }) };
    },
  }),
];

import * as v from 'valibot';
import { utcDate } from '#domain/calendar-date.ts';
import { duplicateCall } from '#domain/documents/duplicate.ts';
import { id } from '#domain/fields.ts';
import { limits } from '#domain/limits.ts';
import { createPlan } from '#domain/plans/commands.ts';
import { planFilter } from '#domain/plans/filter.ts';
import { plans } from '#domain/plans/kind.ts';
import { planContent } from '#domain/plans/plan.ts';
import { readerOf, viewerOf } from '#domain/plans/viewer.ts';
import { validate } from '#domain/validation.ts';
import { readDocument, sharedHoldingsOf } from '../../documents/access.ts';
import { readPreferences } from '../../documents/preferences.ts';
import { readJson } from '../../http/body.ts';
import { spendTry } from '../../http/rate-limit.ts';
import { thenGiveWay } from '../../give-way.ts';
import { type Route, route, type RouteLine } from '../../http/route.ts';
import { ownMails } from '../../mail/own-mails.ts';
import { answerNewPlan, folderChoice, planIdOf } from './folders/filing.ts';
import { planMail } from './plan-mail.ts';

function copyRoute(line: RouteLine, summary: string): Route {
  return route({
    ...{ route: line, access: 'subscriber', summary, input: folderChoice, status: 201 },
    answers: plans,
    handle: async (context) => {
      const { c, db, caller, input, newId, now } = context;
      const params: Record<string, string> = c.req.param();
      const planId = params.planId ?? (await planIdOf(context, params.id ?? ''));
      const plan = await readDocument(db, caller.user.id, plans, planId);
      const identity = { ...params, ...input };
      return answerNewPlan(context, duplicateCall(plan, newId, utcDate(now())), {
        ...input,
        identity,
      });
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
      const body = await readJson(context.c, limits.documentBodyBytes);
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
      const [shared] = await sharedHoldingsOf(db, user.id, plan.id);
      const reader = readerOf(user.id, await readPreferences(db, user.id), today);
      const viewer = viewerOf({ ...plan, access: shared?.access }, reader);
      const mail = await thenGiveWay(() => planMail(plan.data, input, viewer, i18n));
      const to = { name: user.name, address: user.email };
      return { message: 'success', messageId: await mailer.send({ ...mail, to }) };
    },
  }),
];

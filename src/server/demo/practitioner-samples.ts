import progress from '#content/demo/practitioner/progress.json';
import { addDays, localDate } from '#domain/calendar-date.ts';
import { addComment } from '#domain/clients/comments/commands.ts';
import { toCall } from '#domain/documents/call.ts';
import { DAY_MS } from '#domain/limits.ts';
import { editAction } from '#domain/plans/commands.ts';
import { plans } from '#domain/plans/kind.ts';
import { actionsOf } from '#domain/plans/plan.ts';
import { readDocument } from '../documents/access.ts';
import type { WriteContext } from '../documents/group-commit.ts';
import { linkClient } from '../features/clients/link.ts';
import { acceptCopy, sendCopies } from '../features/sharing/copies.ts';
import { offersSentBy } from '../features/sharing/offers.ts';
import type { Services } from '../services.ts';
import { actingAs, addSamples, applySamples } from './add-samples.ts';
import { practitionerSampleCalls } from './samples.ts';

interface Progress {
  email: string;
  startedDaysAgo: number;
  /** For each action, in the plan's order. */
  doneDaysAgo: number[][];
  comments: { by: string; daysAgo: number; action?: number; text: string }[];
}

function earlier(context: WriteContext, days: number): WriteContext {
  return { ...context, now: () => context.now() - days * DAY_MS };
}

/** The client accepts the programme, ticks and comments, each on the day that the sample says. */
async function addProgress(
  practitioner: WriteContext,
  entityId: string,
  sample: Progress,
): Promise<void> {
  const { db, now, caller } = practitioner;
  const { email, startedDaysAgo, doneDaysAgo } = sample;
  const client = await actingAs(practitioner, email);
  const dateOf = (daysAgo: number): string => addDays(localDate(now()), -daysAgo);
  const startOn = dateOf(startedDaysAgo);
  const sending = { entityId, accessorEmails: [email], follow: true, startOn };
  await sendCopies(earlier(practitioner, startedDaysAgo), caller.user.id, {
    entityName: 'salplan',
    ...sending,
  });
  const offer = (await offersSentBy(db, caller.user.id)).find((one) => one.email === email);
  const answer = { follow: true, today: startOn };
  const { row } = await acceptCopy(earlier(client, startedDaysAgo), offer?.id ?? '', answer);
  await linkClient(practitioner, caller.user.id, client.caller.user);

  const plan = await readDocument(db, client.caller.user.id, plans, row.acceptedAs ?? '');
  const actionIds = actionsOf(plan.data).map(({ id }) => id);
  const ticks = doneDaysAgo.flatMap((days, at) =>
    days.map((ago) =>
      toCall(editAction, { actionId: actionIds[at], complete: true, completedOn: dateOf(ago) }),
    ),
  );
  await applySamples(earlier(client, Math.min(...doneDaysAgo.flat())), ticks);
  for (const { by, daysAgo, action = -1, text } of sample.comments) {
    const call = toCall(addComment, { planId: plan.id, actionId: actionIds[action], text });
    await applySamples(earlier(by === 'client' ? client : practitioner, daysAgo), [call]);
  }
}

/** The practitioner's samples. Her programme is given to the sample clients when it is made. */
export async function addPractitionerSamples(services: Services): Promise<void> {
  const practitioner = await actingAs(services, 'practitioner@masar.test');
  const writes = await addSamples(practitioner, practitionerSampleCalls(services.now()));
  const programme = writes.find(({ doc }) => plans.holds(doc));
  if (!programme) return;
  for (const sample of progress) await addProgress(practitioner, programme.doc.id, sample);
}

import { expect } from 'vitest';
import { kinds } from '#domain/documents/registry.ts';
import { sampleCalls } from '#server/demo/samples.ts';
import { change } from './rest-client.ts';
import { namesOf } from './sample-plan.ts';

export const documentsOf = async (client) => (await client.sync()).body.documents;

/** Syncs calls, each of which must be accepted. */
export async function send(client, calls) {
  const changes = calls.map(({ method, path, body }) => change(method, path, body));
  const { results } = (await client.sync(changes)).body;
  expect(results.filter(({ status }) => status >= 400)).toEqual([]);
}

/** Gives the member documents of every kind, with a conflict and some trash, and resolves to them. */
export async function addEveryKind({ server, member, sample }) {
  await send(member, sampleCalls(server.now));
  await member.put(sample.goal, { name: 'Jog', was: { name: 'Walk' } });
  await member.delete(sample.action);
  await member.delete(`/plan/${(await member.post('/plan', { name: 'Old' })).body.id}`);
  await member.put('/preferences', { theme: 'dark', hijri: true, wording: 'feminine' });
  await member.put('/preferences/hidden-plans', { planId: sample.ids.plan, hidden: true });
  const { id: clientId } = (await member.post('/client', { name: 'Huda', note: 'Mornings' })).body;
  await member.post('/session', { name: 'Huda', clientId, date: '2027-03-01', caseId: 'anger' });
  await member.post(`${sample.plan}/comment`, { text: 'Start small' });
  const { name, layers } = (await documentsOf(member)).find(({ kind }) => kind === 'mix').data;
  await member.post('/story', { name: 'By the sea', duration: 10, mix: { name, layers } });
  const documents = await documentsOf(member);
  expect(new Set(documents.map(({ kind }) => kind))).toEqual(new Set(namesOf(kinds)));
  return documents;
}

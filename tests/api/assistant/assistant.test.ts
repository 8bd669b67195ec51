import { expect } from 'vitest';
import { DAY_MS } from '#domain/limits.ts';
import { readConfig } from '#server/config.ts';
import { createApp } from '#server/http/app.ts';
import { openServices } from '#server/services.ts';
import { replies, startModel } from '#tests/support/model-stand-in.ts';
import { test as unconfigured, startTestServer } from '#tests/support/test-server.ts';

const test = unconfigured.extend({
  // eslint-disable-next-line no-empty-pattern
  model: async ({}, use) => {
    const model = await startModel();
    await use(model);
    model.stop();
  },
  server: async ({ model }, use) => {
    const limits = { ASSISTANT_DAILY_LIMIT: '3', ASSISTANT_TIMEOUT_SECONDS: '30' };
    const server = await startTestServer({ ...model.settings, ...limits });
    await use(server);
    await server.stop();
  },
});

const submit = (user, message, focusProgram = 'Frequency', headers?) =>
  user.post('/assistant/submit-message', { message, role: 'user', focusProgram }, headers);

const open = (server, user, query = '') =>
  server.fetch(`/api/assistant/stream?token=${user.accessToken}${query}`);

const untagged = (html) => html.replace(/<.*?>/g, '');

async function eventsOf(response) {
  const lines = (await (await response).text()).match(/(?<=^data: ).*/gm);
  return lines.map((line) => JSON.parse(line));
}

async function ask(server, user, ...question) {
  expect((await submit(user, ...question)).status).toBe(201);
  return eventsOf(open(server, user));
}

async function threadOf(user) {
  const { assistant_thread_id: id } = (await user.get('/user/me')).body;
  const { body } = await user.get(`/assistant/thread/${id}/messages`);
  return body.map(
    ({ role, content, cut }) => `${role}: ${content[0].text.value}${cut ? ' (cut)' : ''}`,
  );
}

test('an answer streams whole though an Arabic letter is split, and is stored newest first', async ({
  server,
  member,
  model,
}) => {
  model.next.push(replies.whole('مرحبًا', ' بك'));
  expect(await ask(server, member, 'ما هي النغمة النقية؟')).toEqual([
    { name: 'messageCreated', message: { id: expect.any(String), source: 'model' } },
    { name: 'textDelta', text: 'مرحبًا' },
    { name: 'textDelta', text: ' بك' },
    { name: 'textDone', text: 'مرحبًا بك' },
  ]);
  expect(await threadOf(member)).toEqual(['assistant: مرحبًا بك', 'user: ما هي النغمة النقية؟']);
});

test('the service gets the section’s material and the thread, and nothing else of hers', async ({
  server,
  member,
  model,
}) => {
  await member.post('/plan', { name: 'My secret plan' });
  model.next.push(replies.whole('First'), replies.whole('Second'));
  await ask(server, member, 'Do I need headphones?');
  await ask(server, member, 'And my plan?', 'Portals');
  const [first, second] = model.requests;
  expect(second).toMatchObject({
    path: '/v1/chat/completions',
    authorization: 'Bearer sk-test',
    body: { model: 'small', stream: true },
  });
  expect(second.body.messages.slice(1)).toEqual([
    { role: 'user', content: 'Do I need headphones?' },
    { role: 'assistant', content: 'First' },
    { role: 'user', content: 'And my plan?' },
  ]);
  const gates = untagged((await member.get('/description/gates')).body.content);
  expect(first.body.messages[0].content).toMatch(/section: Frequency.\s+## Do I need headphones/);
  expect(first.body.messages[0].content).not.toContain(gates);
  expect(second.body.messages[0].content).toContain(gates);
  for (const own of ['secret plan', member.user.email, member.user.name, member.id]) {
    expect(JSON.stringify(model.requests)).not.toContain(own);
  }
});

test.for([
  ['Preparation', 'prepration'],
  ['Affirmation', 'affirmation'],
  ['Communication', 'communication'],
  ['Frequency', 'frequencies'],
])(
  'the section %s brings the description %s',
  async ([section, slug], { server, member, model }) => {
    model.next.push(replies.whole('Yes'));
    await ask(server, member, 'Why?', section);
    const { content } = (await member.get(`/description/${slug}`)).body;
    expect(model.requests[0].body.messages[0].content).toContain(untagged(content));
  },
);

test('the service is told the operator’s name for the app', async ({ server, member, model }) => {
  const value = JSON.stringify({ ar: 'درب', en: 'Darb' });
  await server.services.db.insertInto('settings').values({ name: 'brandName', value }).execute();
  model.next.push(replies.whole('Yes'));
  await ask(server, member, 'Why?');
  expect(model.requests[0].body.messages[0].content).toContain('inside Darb (درب)');
});

const cut = 'The answer was cut off. Try again.';
const slow = 'The assistant took too long to answer. Try again.';
const failed = 'The assistant cannot answer right now. Try again later.';
const half = ['assistant: Half (cut)', 'user: Why?'];

test.for([
  ['a 429', replies.busy, 'The assistant is busy. Try again in a minute.', []],
  ['spent credit', replies.spent, expect.stringContaining('run out of credit'), []],
  ['a wrong key', replies.wrongKey, failed, []],
  ['a web page', replies.webPage, failed, []],
  ['a broken connection', replies.broken('Half'), cut, half],
  ['a stream with no last chunk', replies.short('Half'), cut, half],
  ['the service’s own length limit', replies.tooLong('Half'), cut, half],
  ['a hang before the headers', replies.silent, slow, []],
  ['a hang halfway', replies.stalled('Half'), slow, half],
])(
  '%s ends in a clear message, and keeps what came',
  async ([, reply, text, kept], { server, member, model }) => {
    if (text === slow) server.services.config.ASSISTANT_TIMEOUT_SECONDS = 1;
    model.next.push(reply);
    expect((await ask(server, member, 'Why?')).at(-1)).toMatchObject({ name: 'error', text });
    expect(await threadOf(member)).toEqual(kept);
    await expect.poll(() => model.requests.map(({ closed }) => closed)).toEqual([true]);
  },
);

test.for([
  ['its own word for the end', replies.ending('eos', 'Yes')],
  ['reasoning first', replies.ending('stop', '\n<th', 'ink>Hm</thi', 'nk>\n\nY', 'es')],
  [
    'a list of parts',
    replies.ending('stop', [{ type: 'thinking' }, { type: 'text', text: 'Yes' }]),
  ],
  ['comments for longer than the time-out', replies.thoughtful(3500, 'Yes')],
])('an answer with %s is whole', async ([, reply], { server, member, model }) => {
  server.services.config.ASSISTANT_TIMEOUT_SECONDS = 3;
  model.next.push(reply);
  expect((await ask(server, member, 'Why?')).at(-1)).toEqual({ name: 'textDone', text: 'Yes' });
});

test('the service is let go when the reader leaves', async ({ server, member, model }) => {
  model.next.push(replies.stalled('Half'));
  await submit(member, 'Why?');
  for await (const bytes of (await open(server, member)).body) {
    if (Buffer.from(bytes).includes('Half')) break;
  }
  await expect.poll(() => model.requests[0].closed).toBe(true);
  await expect.poll(() => threadOf(member)).toEqual(half);
});

test('a question is answered once, by any instance, whether its stream opens before or after it', async ({
  server,
  member,
  model,
}) => {
  const services = await openServices(readConfig(server.env, { demo: false }), {
    now: () => server.now,
  });
  const other = { fetch: createApp(services).request };
  model.next.push(replies.whole('Early'), replies.whole('Once'));
  const early = eventsOf(await open(other, member));
  await submit(member, 'One?');
  expect((await early).at(-1)).toEqual({ name: 'textDone', text: 'Early' });

  const query = `&messageId=${(await submit(member, 'Two?')).body.id}`;
  const both = await Promise.all([server, other].map((one) => eventsOf(open(one, member, query))));
  expect(both.map((events) => events.at(-1).code ?? events.at(-1).text).sort()).toEqual([
    'Once',
    'nothingAsked',
  ]);
  await services.close();
});

test('a question that the service failed to answer is not counted', async ({
  server,
  member,
  model,
}) => {
  model.next.push(replies.busy);
  await ask(server, member, 'Anyone there?');
  const statuses = [];
  for (const message of ['1', '2', '3', '4']) statuses.push((await submit(member, message)).status);
  expect(statuses).toEqual([201, 201, 201, 429]);
});

test('the daily limit is each user’s own, outlasts clearing the thread, and lifts after a day', async ({
  server,
  member,
}) => {
  for (const message of ['1', '2', '3']) await submit(member, message);
  await member.delete(`/assistant/thread/${member.id}/messages`);
  const refused = await submit(member, '4');
  expect([refused.status, refused.headers.get('retry-after'), refused.body.message]).toEqual([
    429,
    '86400',
    'You have reached the assistant’s daily limit. Ask again in 24 h.',
  ]);
  expect(await threadOf(member)).toEqual([]);
  expect((await submit(await server.signUp(), '1')).status).toBe(201);
  server.now += DAY_MS;
  expect((await submit(await server.logIn(member.user), '4')).status).toBe(201);
});

unconfigured(
  'with no service it searches the catalogue, and says so',
  async ({ server, member }) => {
    const [created, , done] = await ask(server, member, 'Do I need headphones?');
    expect(created.message.source).toBe('faq');
    expect(done.text).toMatch(/^\*\*Do I need headphones\?\*\*/);
    const { text } = (await ask(server, member, 'chest pain', 'Communication')).at(-1);
    expect(text).toMatch(/^\*\*Chest pain\*\*\s+\*\*Seek emergency care[^]+not medical care/);
    expect(text).toContain(
      '(/content/communication/healingguide/symptoms/female/abdomen/chest?open=',
    );
    expect(
      (await ask(server, member, 'زرافة', 'Unknown', { localization: 'ar' })).at(-1).text,
    ).toBe('لا أعرف جواب هذا. قد تنفع كلمات أخرى، أو صفحة الأسئلة الشائعة.');
  },
);

unconfigured(
  'a thread is its owner’s alone, keeps the last 50 questions, and goes with her',
  async ({ server, member }) => {
    let last;
    for (let count = 1; count <= 52; count += 1) {
      server.now += 4000;
      last = await submit(member, `Question ${count}`);
    }
    const thread = await threadOf(member);
    expect([thread.length, thread[0], thread.at(-1)]).toEqual([
      50,
      'user: Question 52',
      'user: Question 3',
    ]);

    const stranger = await server.signUp();
    const path = `/assistant/thread/${member.id}/messages`;
    expect([(await stranger.get(path)).status, (await stranger.delete(path)).status]).toEqual([
      404, 404,
    ]);
    expect(await eventsOf(open(server, stranger, `&messageId=${last.body.id}`))).toMatchObject([
      { code: 'nothingAsked' },
    ]);

    const { db } = server.services;
    await db.deleteFrom('users').where('id', '=', member.id).execute();
    expect(await db.selectFrom('assistantExchanges').selectAll().execute()).toEqual([]);
  },
);

unconfigured(
  'an empty or long question, another role and an unknown section are refused by name',
  async ({ member }) => {
    for (const [field, value] of [
      ['message', ' '],
      ['message', 'x'.repeat(2001)],
      ['role', 'system'],
      ['focusProgram', 'Cooking'],
    ]) {
      const { status, body } = await member.post('/assistant/submit-message', {
        message: 'Why?',
        [field]: value,
      });
      expect([status, body.message]).toEqual([400, [expect.stringContaining(field)]]);
    }
  },
);

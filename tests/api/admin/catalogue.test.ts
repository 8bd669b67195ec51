import { expect } from 'vitest';
import { DAY_MS } from '#domain/limits.ts';
import { both } from '#tests/support/admin-calls.ts';
import { test } from '#tests/support/with-services.ts';

const path = (rest) => `/admin/catalogue/${rest}`;
const kindOf = async (user, wanted) =>
  (await user.get('/catalogue')).body.filter(({ kind }) => kind === wanted);
const idsOf = async (user, kind) => (await kindOf(user, kind)).map(({ id }) => id);

function row({ services: { db } }, kind, id) {
  const key = (where) => where.and({ kind, id });
  return {
    set: (columns) => db.updateTable('catalogueItems').set(columns).where(key).execute(),
    drop: () => db.deleteFrom('catalogueItems').where(key).execute(),
  };
}

test('an item of every kind can be made from a starter’s fields, and comes last, or first for terms', async ({
  admin,
}) => {
  const items = (await admin.get('/catalogue')).body;
  for (const item of new Map(items.map((each) => [each.kind, each])).values()) {
    const copy = JSON.parse(JSON.stringify(item), (name, value) =>
      name === 'id' ? `${value}-copy` : value,
    );
    expect((await admin.post(path(item.kind), copy)).body.item).toEqual(copy);
    expect((await kindOf(admin, item.kind)).at(item.kind === 'terms' ? 0 : -1)).toEqual(copy);
    expect((await admin.post(path(item.kind), copy)).status).toBe(409);
  }
});

test('edits, order, hiding and deletion outlast an upgrade, which still brings new items', async ({
  server,
  admin,
  member,
}) => {
  const [first, second, third, fourth, ...rest] = await idsOf(member, 'solfeggio');
  await admin.put(path(`solfeggio/${first}`), { name: both('Ours'), videoUrl: null });
  await admin.put(path(`solfeggio/${second}/hidden`), { hidden: true });
  await admin.delete(path(`solfeggio/${third}`));
  await admin.put(path('solfeggio'), { newOrder: [fourth, 'unknown', first] });
  // As if this release were the first to have it.
  await row(server, 'solfeggio', rest.at(-1)).drop();
  server.now += 100 * DAY_MS;
  await server.restart();
  const reader = await server.logIn(member.user);
  const tones = await kindOf(reader, 'solfeggio');
  expect(tones.map(({ id }) => id)).toEqual([fourth, first, ...rest]);
  expect(tones[1]).toMatchObject({ name: both('Ours'), videoUrl: null });
});

test('a change is seen in the next sync reply, and not before', async ({ admin, member }) => {
  const edition = async () => (await member.sync()).body.edition;
  await admin.put(path('faq/offline/hidden'), { hidden: true });
  const before = await edition();
  await admin.put(path('faq/install'), { question: null });
  expect(await edition()).toBe(before);
  await admin.put(path('faq/offline/hidden'), { hidden: false });
  expect(await edition()).not.toBe(before);
});

test('two Admins’ edits to one item both stand', async ({ server, admin }) => {
  const other = await server.signUp({ role: 'admin' });
  await Promise.all([
    admin.put(path('faq/offline'), { question: both('Q') }),
    other.put(path('faq/offline'), { answer: both('A') }),
  ]);
  expect(await kindOf(admin, 'faq')).toContainEqual(
    expect.objectContaining({ id: 'offline', question: both('Q'), answer: both('A') }),
  );
});

test('a category that holds items is deleted only by moving them, and hides them with it', async ({
  server,
  admin,
  member,
}) => {
  const refusal = await admin.delete(path('waveCategory/delta'));
  expect([refusal.status, refusal.body.message]).toEqual([
    409,
    expect.stringContaining('Deep sleep · Night flight'),
  ]);
  for (const moveTo of ['delta', 'nowhere']) {
    expect((await admin.delete(path(`waveCategory/delta?moveTo=${moveTo}`))).status).toBe(409);
  }
  await admin.put(path('waveCategory/delta/hidden'), { hidden: true });
  expect((await member.get('/wave/deep-sleep')).status).toBe(404);
  await admin.delete(path('waveCategory/delta?moveTo=theta'));
  await server.restart();
  expect((await member.get('/wave/deep-sleep')).body.category.id).toBe('theta');
  expect(await idsOf(member, 'waveCategory')).not.toContain('delta');
});

test('a deleted item can be restored for 30 days, and the last terms cannot go', async ({
  server,
  admin,
}) => {
  for (const id of ['offline', 'install']) await admin.delete(path(`faq/${id}`));
  const listed = async () => (await server.visitor.get('/faq?limit=2')).body.map(({ id }) => id);
  expect(await listed()).not.toContain('offline');
  await admin.put(path('faq/offline/restore'));
  expect(await listed()).toEqual(['what-is-masar', 'offline']);
  expect((await admin.delete(path('terms/terms'))).body.code).toBe('lastTerms');
  expect((await admin.put(path('terms/terms/hidden'), { hidden: true })).body.code).toBe(
    'lastTerms',
  );
  server.now += 30 * DAY_MS;
  expect((await (await server.logIn(admin.user)).put(path('faq/install/restore'))).status).toBe(
    404,
  );
});

test('an item is not restored into a deleted category, where no customer would find it', async ({
  admin,
  member,
}) => {
  await admin.delete(path('wave/deep-sleep'));
  await admin.delete(path('waveCategory/delta?moveTo=theta'));
  const restore = (key) => admin.put(path(`${key}/restore`));
  expect((await restore('wave/deep-sleep')).body).toMatchObject({
    code: 'homeDeleted',
    message: expect.stringContaining('Delta'),
  });
  await restore('waveCategory/delta');
  await restore('wave/deep-sleep');
  expect((await member.get('/wave/deep-sleep')).status).toBe(200);
});

test('bad fields are refused, each by its name', async ({ admin }) => {
  const refusal = await admin.post(path('pureTone'), {
    name: { ar: 'x'.repeat(501), en: ' ' },
    description: { ar: '', en: 'Only English' },
    colour: 'red',
    imageUrl: '/media/uploads/other',
    frequency: -3,
    audioUrl: 'https://other.test/a.mp3',
    seconds: '٦٠',
    categoryId: 'delta',
  });
  expect(refusal.body.message).toEqual([
    'name.ar: Shorten it to 500 characters.',
    'name.en: Write it in both languages.',
    'description.ar: Write it in both languages.',
    'colour: Choose a colour.',
    'imageUrl: Upload a file.',
    'frequency: Write a number above zero.',
    'audioUrl: Upload a file.',
    'categoryId: Choose one from the list.',
  ]);
  const [wave] = await kindOf(admin, 'wave');
  expect((await admin.post(path('wave'), { ...wave, id: 'twin' })).body.code).toBe('idTaken');
  expect((await admin.post(path('planet'), {})).status).toBe(400);
  expect((await admin.post(path('description'), { id: 'a/b' })).status).toBe(400);
});

test('an upgrade refreshes the starter texts that no Admin has edited', async ({
  server,
  admin,
}) => {
  const [first, second] = await kindOf(admin, 'faq');
  await admin.put(path(`faq/${first.id}`), { question: first.question });
  await admin.put(path(`faq/${second.id}`), { question: both('Ours') });
  // As an earlier release had it.
  await row(server, 'faq', first.id).set({
    data: JSON.stringify({ ...first, answer: both('Old') }),
  });
  await server.restart();
  expect((await kindOf(admin, 'faq')).slice(0, 2)).toEqual([
    first,
    { ...second, question: both('Ours') },
  ]);
});

test('edited terms are dated today, and new ones are the ones shown', async ({ server, admin }) => {
  const shown = async () => (await server.visitor.get('/terms-and-conditions')).body;
  await admin.put(path('terms/terms'), { html: both('Write to <help@example.test>') });
  expect(await shown()).toMatchObject({
    updatedAt: '2027-03-10T00:00:00.000Z',
    translations: [{ html: '<p>Write to &lt;help@example.test></p>' }, {}],
  });
  const updatedAt = '2027-04-01T00:00:00.000Z';
  await admin.put(path('terms/terms'), { version: '1.1', updatedAt });
  expect(await shown()).toMatchObject({ version: '1.1', updatedAt });
  await admin.post(path('terms'), { version: '2.0', updatedAt, html: both('New') });
  expect((await shown()).version).toBe('2.0');
});

test('of two Admins who change one field at once, the later is told, and nothing is replaced', async ({
  server,
  admin,
}) => {
  const [{ id, question }] = await kindOf(admin, 'faq');
  const terms = { duration: 1, currency: 'USD' };
  for (const [where, field, old, values, more] of [
    [path(`faq/${id}`), 'question', question, [both('One'), both('Two')]],
    ['/admin/settings', 'shopUrl', null, ['https://one.test/', 'https://two.test/']],
    ['/admin/quotations/1', 'price', 145, [150, 160], terms],
  ]) {
    const save = (value, was = old) =>
      admin.put(where, { ...more, [field]: value, was: { [field]: was } });
    const replies = await Promise.all(values.map((value) => save(value)));
    const [won, lost] = replies[0].status === 200 ? [0, 1] : [1, 0];
    expect([replies[won].status, replies[lost].body]).toMatchObject([
      200,
      { code: 'changedMeanwhile', fields: [field] },
    ]);
    // A repeat after a lost reply is no clash, and nor is a change to a value that she has seen.
    expect((await save(values[won])).status).toBe(200);
    expect((await save(values[lost], values[won])).status).toBe(200);
  }
  expect((await server.visitor.get('/settings')).body).not.toHaveProperty('was');
});

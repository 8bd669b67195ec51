import { existsSync } from 'node:fs';
import { expect, onTestFinished } from 'vitest';
import { creditOf } from '#domain/preparation/posters/stock-photo.ts';
import { templateName, templates } from '#domain/preparation/posters/templates.ts';
import { change } from '#tests/support/rest-client.ts';
import { startTestServer, test } from '#tests/support/test-server.ts';
import { UnsplashStandIn } from '#tests/support/unsplash-stand-in.ts';

const music = { audioName: '528', audioUrl: '/media/audio/solfeggio-528.mp3', duration: '0:05:00' };
const coverUrl = '/gallery/sea.svg';

async function addPoster(user, name = 'My year') {
  return (await user.post('/poster', { name, coverUrl })).body;
}

test('a poster is made from a template, edited by field and duplicated', async ({ member }) => {
  const made = await member.post('/poster', { slug: 'night', halign: 'left', valign: 'flex-end' });
  expect(made).toMatchObject({
    status: 201,
    body: { name: '', nameSize: 30, contentSize: 16, imageUrl: null },
  });
  const path = `/poster/${made.body.id}`;
  await member.put(path, { name: 'عامي', nameColor: '#e95151', nameSize: 44, coverUrl });
  const copy = await member.post(`/poster/duplicate/${made.body.id}`, { posterId: made.body.id });
  expect(copy.body).toMatchObject({
    name: 'عامي',
    slug: 'night',
    halign: 'left',
    nameColor: '#e95151',
    nameSize: 44,
    imageUrl: coverUrl,
    thumbnailImageUrl: coverUrl,
  });
  expect((await member.get('/poster')).body).toHaveLength(2);
  for (const [field, value] of [
    ['nameColor', 'red; x'],
    ['nameSize', 0],
    ['contentSize', 'big'],
    ['halign', 'start'],
    ['coverUrl', 'data:image/svg+xml,<svg/>'],
  ]) {
    const { status, body } = await member.put(path, { [field]: value });
    expect([status, body.message]).toEqual([400, [expect.stringContaining(field)]]);
  }
});

test('a film takes posters by id or as GET gave them, and only the caller’s', async ({
  server,
  member,
}) => {
  const [one, two] = [await addPoster(member, 'One'), await addPoster(member, 'Two')];
  const send = (user, posters) => user.post('/film', { title: 'Morning', ...music, posters });
  const { status, body } = await send(member, [two, one.id, { id: two.id }]);
  expect(status).toBe(201);
  expect(body.posters.map(({ name, posterId }) => [name, posterId])).toEqual([
    ['Two', two.id],
    ['One', one.id],
    ['Two', two.id],
  ]);
  expect((await send(await server.signUp(), [one.id])).status).toBe(404);
  expect((await send(member, [])).body.message).toEqual(['posters must not be empty.']);
});

test('a poster in a film cannot be deleted by a call, though a queued delete is taken', async ({
  member,
}) => {
  const [one, two] = [await addPoster(member), await addPoster(member)];
  const film = (await member.post('/film', { title: 'Morning', ...music, posters: [one, two] }))
    .body;
  expect((await member.delete(`/poster/${one.id}`)).body).toMatchObject({
    statusCode: 409,
    message: expect.stringContaining('“Morning”'),
  });
  const { results } = (await member.sync([change('DELETE', `/poster/${two.id}`)])).body;
  expect(results[0].status).toBe(200);
  expect((await member.get(`/film/${film.id}`)).body.posters).toHaveLength(2);
  await member.delete(`/film/${film.id}`);
  expect((await member.delete(`/poster/${one.id}`)).status).toBe(200);
});

test('a recipient sees a shared film’s posters, and can neither delete nor share it', async ({
  server,
  member,
}) => {
  const friend = await server.signUp();
  const poster = await addPoster(member);
  const film = (await member.post('/film', { title: 'Morning', ...music, posters: [poster] })).body;
  const share = (user, to) =>
    user.post('/shared/bulk', {
      entityName: 'film',
      entityId: film.id,
      permission: 'read',
      accessorEmails: [to.user.email],
    });
  await share(member, friend);
  expect((await member.get('/film/all')).body).toMatchObject([{ isShared: false }]);
  expect((await friend.get('/film/all')).body).toMatchObject([
    { isShared: true, ...music, posters: [{ name: 'My year', imageUrl: coverUrl }] },
  ]);
  const refused = [
    await friend.get(`/poster/${poster.id}`),
    await friend.delete(`/film/${film.id}`),
    await share(friend, member),
  ];
  expect(refused.map(({ status }) => status)).toEqual([404, 403, 403]);
});

test('a film follows its poster, whoever edits it, for as long as its owner may read it', async ({
  server,
  member,
}) => {
  const editor = await server.signUp();
  const poster = await addPoster(member);
  const entity = { entityName: 'poster', entityId: poster.id };
  await member.post('/shared/bulk', {
    ...entity,
    permission: 'update',
    accessorEmails: [editor.user.email],
  });
  const make = async (user, posters) =>
    (await user.post('/film', { title: 'Morning', ...music, posters })).body;
  const [own, hers] = [await make(member, [poster.id]), await make(editor, [poster.id])];
  const shown = async (user, film) => (await user.get(`/film/${film.id}`)).body.posters[0].name;
  const rename = (user, name) => user.put(`/poster/${poster.id}`, { name });

  await editor.sync([change('PUT', `/poster/${poster.id}`, { name: 'Ours' })]);
  expect([await shown(member, own), await shown(editor, hers)]).toEqual(['Ours', 'Ours']);

  await member.delete(`/film/${own.id}`);
  await rename(member, 'While it was deleted');
  await member.post(`/document/${own.id}/restore`);
  expect(await shown(member, own)).toBe('While it was deleted');

  const [share] = (await member.get(`/shared/shared-with/poster/${poster.id}`)).body.sharedItems;
  await member.delete(`/shared/${share.id}`);
  await rename(member, 'Private');
  await editor.put(`/film/${hers.id}`, { title: 'Evening' });
  expect([await shown(member, own), await shown(editor, hers)]).toEqual([
    'Private',
    'While it was deleted',
  ]);

  await member.put(`/film/poster/${own.posters[0].id}`, { name: 'Only in the film' });
  await rename(member, 'Again');
  expect(await shown(member, own)).toBe('Only in the film');
});

test('a film made offline takes the changes that its poster has had meanwhile', async ({
  member,
}) => {
  const { id, ...content } = await addPoster(member);
  await member.put(`/poster/${id}`, { goals: 'Walk' });
  const film = { title: 'Morning', ...music, posters: [{ ...content, posterId: id }] };
  const { documents } = (await member.sync([change('POST', '/film', film)])).body;
  expect(documents.find(({ kind }) => kind === 'film').data.posters).toMatchObject([
    { goals: 'Walk' },
  ]);
});

test('a film’s posters and music are changed, and its last poster stays', async ({ member }) => {
  const [one, two] = [await addPoster(member, 'One'), await addPoster(member, 'Two')];
  const track = { entityName: 'solfeggio', entityId: '528' };
  const film = (await member.post('/film', { title: 'Morning', ...music, track, posters: [one] }))
    .body;
  const path = `/film/${film.id}`;
  const [first] = film.posters;
  const { body: second } = await member.post(`${path}/poster`, { id: two.id });
  const { body: turned } = await member.put(`${path}/reorder`, { newOrder: [second.id, first.id] });
  expect(turned.posters.map(({ name }) => name)).toEqual(['Two', 'One']);
  await member.delete(`/film/poster/${first.id}`);
  expect((await member.delete(`/film/poster/${second.id}`)).body.code).toBe('lastPoster');
  expect((await member.delete(`/poster/${one.id}`)).status).toBe(200);
  const other = { audioName: 'Heart', audioUrl: '/media/audio/chakra-heart.mp3' };
  expect((await member.put(path, other)).body).toMatchObject({
    ...other,
    track: null,
    posters: [{ name: 'Two' }],
  });
});

test('with no key, image search answers from the built-in gallery, in either language', async ({
  member,
}) => {
  const search = async (query) => (await member.get(`/images/search?query=${query}`)).body;
  const peaks = { source: 'gallery', results: [{ url: '/gallery/peaks.svg' }] };
  expect([await search('Mountain'), await search('قِمه')]).toMatchObject([peaks, peaks]);
  const { results } = await search('');
  expect(results.filter(({ url }) => existsSync(`public${url}`))).toHaveLength(12);
  expect(templates.filter(templateName)).toHaveLength(10);
  expect((await member.post('/images/p1/download', {})).status).toBe(404);
});

test('with a key, photos are hotlinked, credited and counted, and a failure is named', async () => {
  const unsplash = await new UnsplashStandIn().start();
  const server = await startTestServer(unsplash.settings);
  onTestFinished(() => (unsplash.stop(), server.stop()));
  const member = await server.signUp();
  const { body } = await member.get('/images/search?query=sea%26sky&page=2');
  const [{ id, url, ixid }] = body.results;
  expect(url).toContain(`${unsplash.url}/photo-2?ixid=seen&w=3508`);
  expect(creditOf(url)).toEqual({
    name: 'Lina & Sam',
    link: 'https://unsplash.com/@lina?utm_source=masar&utm_medium=referral',
  });
  await member.post(`/images/${id}/download`, { ixid });
  expect((await member.post('/images/..%2Fme/download', {})).status).toBe(404);
  expect(unsplash.calls).toEqual([
    '/search/photos?query=sea%26sky&page=2&per_page=30&orientation=landscape&content_filter=high',
    '/photos/p2/download?ixid=taken',
  ]);
  unsplash.down = true;
  expect((await member.get('/images/search?query=sea')).body.code).toBe('imageSearchFailed');
});

import { expect } from 'vitest';
import { test } from '#tests/support/test-server.ts';

test('the trainings come by category, each with a captioned video in the asked language', async ({
  member,
}) => {
  const { body } = await member.get('/training/allCategories', { localization: 'ar' });
  expect(body.map(({ name, trainings }) => [name, trainings.length])).toEqual([
    ['الخطوات الأولى', 4],
    ['الإصغاء للجسد', 2],
  ]);
  expect(body[0].trainings[0]).toMatchObject({
    id: 'plan',
    title: 'كتابة خطتك الأولى',
    text: 'من الاسم إلى أول مهمة منجزة.',
    html: expect.stringMatching(/^<ol><li>في «الخطط»/),
    lecturerName: 'مسار',
    url: '/media/catalogue/slides/training-plan-ar.mp4',
    captionsUrl: '/media/catalogue/slides/training-plan-ar.vtt',
  });
});

test.for(['ar', 'en'])(
  'no lesson or tutorial in %s has a dead link',
  async (localization, { member }) => {
    const get = async (path) => (await member.get(path, { localization })).body;
    const lessons = await get('/learning');
    expect(lessons).toHaveLength(10);
    expect(lessons[0]).toMatchObject({ id: 'values-to-plan', type: 'video' });
    const media = [...lessons, ...(await get('/tft/tap')).media, ...(await get('/tft/9g')).media];
    for (const { trainings } of await get('/training/allCategories')) media.push(...trainings);
    for (const slug of ['preparation', 'affirmation', 'frequency', 'gate'])
      media.push(await get(`/video-tutorial/${slug}`));
    expect(media).toHaveLength(23);
    const urls = media.flatMap(({ url, captionsUrl }) =>
      captionsUrl ? [url, captionsUrl] : [url],
    );
    const served = (await get('/media/files')).map(({ url }) => url);
    expect(urls.filter((url) => !served.includes(url))).toEqual([]);
  },
);

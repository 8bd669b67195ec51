import { expect, test } from 'vitest';
import { embedAddress, embedOf } from './embeds.ts';

const id = 'aB3_x-9QwEr';
const options = { origin: 'https://masar.test', locale: 'ar' };

test.each([
  [`https://www.youtube.com/watch?list=x&v=${id}`, { site: 'youtube', id, startSeconds: 0 }],
  [`https://youtu.be/${id}?t=1m30s`, { site: 'youtube', id, startSeconds: 90 }],
  [`https://m.youtube.com/shorts/${id}`, { site: 'youtube', id }],
  [`https://www.youtube-nocookie.com/embed/${id}?start=7`, { id, startSeconds: 7 }],
  ['https://vimeo.com/123456#t=20s', { site: 'vimeo', id: '123456', startSeconds: 20 }],
  ['https://vimeo.com/123456/8f2a0c', { site: 'vimeo', id: '123456', hash: '8f2a0c' }],
  ['https://vimeo.com/channels/calm/123456', { site: 'vimeo', id: '123456' }],
  ['https://vimeo.com/showcase/99/video/123456', { site: 'vimeo', id: '123456' }],
  ['https://player.vimeo.com/video/123456?h=8f2a0c', { id: '123456', hash: '8f2a0c' }],
])('%s is an embed', (address, embed) => {
  expect(embedOf(address)).toMatchObject(embed);
});

test.each([
  '/media/catalogue/videos/root.mp4',
  `https://youtube.com.example.test/watch?v=${id}`,
  `https://example.test/youtu.be/${id}`,
  'https://www.youtube.com/watch?v=../../other',
  'https://vimeo.com/about',
  'https://',
])('%s is not an embed', (address) => {
  expect(embedOf(address)).toBeUndefined();
});

test('a YouTube frame plays inline, in the language, and loops as its own playlist', () => {
  const url = new URL(embedAddress(embedOf(`https://youtu.be/${id}`), { ...options, loop: true }));
  expect(url.origin + url.pathname).toBe(`https://www.youtube-nocookie.com/embed/${id}`);
  expect(Object.fromEntries(url.searchParams)).toEqual({
    ...{ playsinline: '1', rel: '0', fs: '1', autoplay: '1', hl: 'ar', loop: '1', playlist: id },
    ...{ enablejsapi: '1', origin: 'https://masar.test' },
  });
});

test('an unlisted Vimeo video keeps its hash, and one without seeking starts at its start', () => {
  const embed = embedOf('https://vimeo.com/123456/8f2a0c#t=20s');
  expect(embedAddress(embed, options)).toMatch(/\/video\/123456\?h=8f2a0c&dnt=1&.*#t=20s$/);
  const locked = new URL(embedAddress(embed, { ...options, noSeeking: true }));
  expect([locked.hash, locked.searchParams.get('keyboard')]).toEqual(['', '0']);
});

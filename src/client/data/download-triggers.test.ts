import 'fake-indexeddb/auto';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Downloads } from '#client/offline/downloads.ts';
import { Unreachable } from '#client/offline/http.ts';
import { MediaFacts } from '#client/offline/media-facts.ts';
import { UserDb } from '#client/offline/user-db.ts';
import { Store } from '#client/state/store.ts';
import { followSources } from './download-triggers.ts';

const [old, next, third] = ['old', 'next', 'third'].map((name) => `/media/${name}.mp3`);
const setOf = (url) => ({ source: 's', kind: 'tracks', name: 'S', files: [{ url }], extras: [] });

function memoryCache() {
  const entries = new Map();
  return {
    keys: async () => [...entries.keys()].map((key) => ({ url: `http://masar${key}` })),
    put: async (key, response) => entries.set(key, await response.arrayBuffer()),
    match: async (key) => entries.has(key) && new Response(entries.get(key)),
    async delete(key, { ignoreSearch } = {}) {
      for (const each of entries.keys())
        if (key === (ignoreSearch ? each.split('?')[0] : each)) entries.delete(each);
    },
  };
}

/** A downloaded track, whose file the catalogue replaces just as the network goes. */
async function setUp() {
  const world = { online: true };
  const headers = { 'content-type': 'audio/mpeg', 'content-length': '5', etag: '"1"' };
  const api = {
    async send() {
      if (!world.online) throw new Unreachable();
      return new Response('sound', { headers });
    },
  };
  const [db, cache, closing] = [
    new UserDb(crypto.randomUUID()),
    memoryCache(),
    new AbortController(),
  ];
  onTestFinished(() => closing.abort());
  const downloads = new Downloads({
    ...{ db, api, facts: new MediaFacts(db, api), closed: closing.signal },
    openCache: async () => cache,
    onStored() {},
    // No cover ever arrives, which must hold back no file.
    pictures: { keep: () => Promise.reject(new Unreachable()) },
    locks: { request: (_name, _options, work) => work() },
    estimate: async () => ({}),
    random: () => 1,
  });
  const follow = (audioUrl) =>
    followSources({
      downloads,
      catalogue: { state: new Store({ items: [{ kind: 'solfeggio', id: '1', audioUrl }] }) },
      replica: { state: new Store({ documents: new Map() }) },
    });
  const arrival = (url) => vi.waitUntil(() => downloads.has(url), { timeout: 60_000 });
  const cached = async () => (await cache.keys()).map(({ url }) => new URL(url).pathname);
  await downloads.add(setOf(old));
  await arrival(old);
  await follow(old);
  world.online = false;
  await follow(next);
  return { world, downloads, follow, arrival, cached };
}

test('a replaced file plays until its successor is whole, and then goes', async () => {
  const { world, downloads, follow, arrival, cached } = await setUp();
  expect([downloads.fileFor(next), downloads.canPlay(next)]).toEqual([old, true]);
  await downloads.add(setOf(next));
  await follow(next);
  await follow(third);
  expect([downloads.fileFor(third), await cached()]).toEqual([old, [old]]);
  world.online = true;
  downloads.resume();
  await arrival(third);
  await follow(third);
  expect([downloads.fileFor(third), await cached()]).toEqual([third, [third]]);
});

test('a replaced file outlasts a cancel, and goes with its set', async () => {
  const { downloads, follow, cached } = await setUp();
  await downloads.cancel('s');
  await follow(next);
  expect(downloads.fileFor(next)).toBe(old);
  await downloads.removeSet('s');
  expect(await cached()).toEqual([]);
});

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Player } from './player.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const queueOf = (ids) => ({
  source: 'list',
  name: 'List',
  entries: [...ids].map((id) => ({ id, track: { audioUrl: id, seconds: 100 } })),
});

/** The queue's rules, over a speaker that only notes what it is told. Browser tests use the real one. */
function setUp() {
  const world = {
    missing: '',
    locked: '',
    notices: [],
    started: [],
    prolonged: [],
    loop: false,
    volume: 1,
    events: null,
  };
  const player = new Player({
    openSpeaker(events) {
      world.events = events;
      return {
        start: (url, seconds) => world.started.push(seconds ? `${url}@${seconds}` : url),
        pause: () => events.onPlaying(false),
        resume: () => events.onPlaying(true),
        setLoop: (loop) => (world.loop = loop),
        setVolume: (volume) => (world.volume = volume),
        open() {},
        prolong: ({ track, until }) =>
          world.prolonged.push([track.key, until && until - Date.now()]),
        seek() {},
        stop() {},
      };
    },
    canPlay: ({ audioUrl }) => !world.missing.includes(audioUrl),
    isLocked: ({ audioUrl }) => world.locked.includes(audioUrl),
    fileOf: ({ audioUrl }) => audioUrl,
    notify: (notice) => world.notices.push(notice),
    now: () => Date.now(),
    random: () => 0.99,
    onTrouble() {},
    onStart() {},
    onSleep() {},
  });
  const end = (times = 1) => Array.from({ length: times }, () => world.events.onEnd());
  const now = () => [player.state.get().current?.id, player.state.get().playing];
  return { player, world, end, now };
}

test('a queue stops at its end, and goes round with repeat', () => {
  const { player, world, end, now } = setUp();
  player.play(queueOf('ab'));
  end(2);
  expect(now()).toEqual([undefined, false]);
  player.play(queueOf('ab'), 'b');
  player.setRepeat('all');
  end(2);
  expect(world.started.join('')).toBe('abbab');
});

test('shuffle plays each other track once, then those added since, and turning it off restores the order', () => {
  const { player, world, end } = setUp();
  player.play(queueOf('abcd'), 'b');
  player.setShuffle(true);
  player.updateQueue(queueOf('eabcd'));
  end(4);
  expect(world.started.join('')).toBe('bdcae');
  player.setShuffle(false);
  end();
  expect(world.started.at(-1)).toBe('a');
});

test('a track that waits for calibration never starts, by any way of reaching it', () => {
  const { player, world, end } = setUp();
  const queue = queueOf('abc');
  world.locked = 'ac';
  player.play(queue, 'c');
  player.play(queue);
  player.previous();
  end();
  player.cue(queue, queue.entries[2], 0);
  player.resume();
  expect([world.started, world.notices]).toEqual([['b'], Array(4).fill('locked')]);
  world.locked = '';
  player.resume();
  expect(world.started).toEqual(['b', 'c']);
});

test('tracks that are not downloaded are skipped with a notice, and none at all starts nothing', () => {
  const { player, world, end, now } = setUp();
  world.missing = 'ac';
  player.play(queueOf('abc'));
  end();
  expect([world.started, world.notices]).toEqual([['b'], ['skipped', 'skipped']]);
  player.play(queueOf('ac'));
  expect([now(), world.notices.at(-1)]).toEqual([[undefined, false], 'notDownloaded']);
});

test('a stream that breaks is tried again from its place, and then waits there', () => {
  const { player, world, now } = setUp();
  player.setRepeat('all');
  player.play(queueOf('a'));
  world.events.onTime(40, 100);
  world.events.onError();
  world.events.onError();
  expect([now(), world.notices]).toEqual([['a', false], ['failed']]);
  player.resume();
  expect(world.started).toEqual(['a', 'a@40', 'a@40']);
});

test('a stream that hangs gives way to a downloaded track once the network is known to be gone', () => {
  const { player, world, now } = setUp();
  player.play(queueOf('ab'));
  vi.advanceTimersByTime(60_000);
  expect(now()).toEqual(['a', true]);
  world.missing = 'a';
  vi.advanceTimersByTime(5000);
  expect([now(), world.notices]).toEqual([['b', true], ['skipped']]);
});

test('when the playing track leaves its playlist, the next one follows', () => {
  const { player, now } = setUp();
  player.play(queueOf('abc'));
  player.updateQueue(queueOf('bc'));
  expect(now()).toEqual(['b', true]);
  player.pause();
  player.updateQueue(queueOf('c'));
  expect(now()).toEqual(['c', false]);
});

test('the sleep timer fades and pauses by the clock, even if no timer ever fires', () => {
  const { player, world, now } = setUp();
  player.play(queueOf('a'));
  player.setVolume(0.8);
  player.sleep.start(15);
  vi.setSystemTime(Date.now() + 15 * 60_000 - 5000);
  world.events.onTime(50, 100);
  expect([now(), world.volume]).toEqual([['a', true], 0.4]);
  vi.setSystemTime(Date.now() + 5000);
  world.events.onTime(55, 100);
  expect([now(), world.volume, player.sleep.state.get()]).toEqual([['a', false], 0.8, undefined]);
});

test('a sleep timer that ran out during a pause does not cut the next play short', () => {
  const { player, now } = setUp();
  player.play(queueOf('a'));
  player.sleep.start(5);
  player.pause();
  vi.setSystemTime(Date.now() + 3_600_000);
  player.resume();
  vi.advanceTimersByTime(1000);
  expect(now()).toEqual(['a', true]);
});

test('sleeping at the end of the track overrides repeat', () => {
  const { player, world, end, now } = setUp();
  player.play(queueOf('ab'));
  player.setRepeat('one');
  expect(world.loop).toBe(true);
  player.sleep.set('trackEnd');
  expect(world.loop).toBe(false);
  end();
  expect([now(), world.loop, world.started]).toEqual([['a', false], true, ['a']]);
});

test.each([
  ['just before the end', (world) => world.events.onTime(99.9, 100)],
  ['unnoticed until the end', () => {}],
])('a sleep timer that falls due %s leaves the next track paused', (_, notice) => {
  const { player, world, end, now } = setUp();
  player.play(queueOf('ab'));
  player.sleep.start(5);
  vi.setSystemTime(Date.now() + 5 * 60_000);
  notice(world);
  end();
  expect([now(), world.started]).toEqual([['b', false], ['a']]);
});

test('a track that fails as the sleep timer falls due starts no other', () => {
  const { player, world, now } = setUp();
  player.play(queueOf('ab'));
  player.sleep.start(5);
  vi.setSystemTime(Date.now() + 5 * 60_000);
  world.events.onError();
  expect([now(), world.started]).toEqual([['a', false], ['a']]);
});

test('repeating one track lasts within its queue, and ends with it', () => {
  const { player, world } = setUp();
  player.play(queueOf('ab'));
  player.setRepeat('one');
  player.play(queueOf('ab'), 'b');
  expect(world.loop).toBe(true);
  player.play({ ...queueOf('cd'), source: 'other' });
  expect([player.state.get().repeat, world.loop]).toEqual(['off', false]);
  player.setRepeat('one');
  player.stop();
  player.play(queueOf('ab'));
  expect(world.loop).toBe(false);
});

test('a repeating playlist goes round when its playing last track is removed', () => {
  const { player, now } = setUp();
  player.play(queueOf('abc'), 'c');
  player.setRepeat('all');
  player.updateQueue(queueOf('ab'));
  expect(now()).toEqual(['a', true]);
  player.updateQueue(queueOf(''));
  expect(now()).toEqual([undefined, false]);
});

test('shuffle and repeat end with their queue, and playing a queue from its start is in order', () => {
  const { player, world, end, now } = setUp();
  player.play(queueOf('abc'));
  player.setShuffle(true);
  player.setRepeat('all');
  player.play(queueOf('abc'));
  end(3);
  expect(world.started.join('')).toBe('aabca');
  player.setShuffle(true);
  player.play({ ...queueOf('xyz'), source: 'other' }, 'x');
  end(3);
  expect([world.started.slice(5).join(''), ...now()]).toEqual(['xyz', undefined, false]);
});

/** Masar's own tracks: `rain` is steady, and any other is music. */
const soundsOf = (...keys) => ({
  source: 'sounds',
  name: 'Sounds',
  entries: keys.map((key) => {
    const entityName = key === 'rain' ? 'otherSource' : 'balance';
    return {
      id: key,
      track: { key, entityName, audioUrl: `/media/audio/${key}.mp3`, seconds: 100 },
    };
  }),
});

test('a steady track plays from its loop once it would come round, and music stays a file', () => {
  const { player, world } = setUp();
  player.play(soundsOf('rain', 'tune'));
  player.setRepeat('all');
  expect(world.prolonged).toEqual([]);
  player.setRepeat('one');
  player.next();
  expect(world.prolonged).toEqual([['rain', undefined]]);
  player.play({ ...soundsOf('rain'), source: 'alone' });
  player.sleep.start(60);
  expect(world.prolonged.at(-1)).toEqual(['rain', 3_600_000]);
});

test('a sleep timer takes a playlist round again, and its last track from a loop that fades', () => {
  const { player, world, end, now } = setUp();
  player.play(soundsOf('rain', 'tune'));
  player.sleep.start(6);
  for (let turn = 0; turn < 3; turn += 1) {
    expect(world.prolonged).toEqual([]);
    vi.setSystemTime(Date.now() + 100_000);
    end();
  }
  expect([now(), world.prolonged]).toEqual([['tune', true], [['tune', 60_000]]]);
});

test('a mix with an end is over at its end, even under a sleep timer', () => {
  const { player, world, end, now } = setUp();
  const track = { key: 'focus', seconds: 1500, layers: [], mix: {} };
  player.play({ source: 'focus', name: '', entries: [{ id: 'focus', track }] });
  player.sleep.start(60);
  end();
  expect([now(), world.started]).toEqual([[undefined, false], []]);
});

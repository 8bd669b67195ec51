import { evening } from '#tests/support/pages/player.ts';
import { expect, test } from './kit.ts';

/** Runs in the page: keeps open the transaction that stores the first sync, as a slow phone would. */
function holdFirstSync() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...args) {
    if (this.name === 'documents' && !window.isHeld) {
      window.isHeld = true;
      const hold = () => (this.count().onsuccess = hold);
      hold();
    }
    return put.apply(this, args);
  };
}

test('the flight, after a page was left in the middle of a sync', async ({
  phone,
  network,
  server,
}) => {
  const [first, second] = evening.tracks;

  await test.step('she signs in, and leaves the page while the first sync is being stored', async () => {
    await phone.submitLogin('member', holdFirstSync);
    await expect.poll(() => phone.evaluate(() => window.isHeld), { intervals: [100] }).toBe(true);
    await phone.goto('/portal?again');
    await phone.syncIs('synced');
    await phone.says('Ready to work offline');
  });

  await test.step('she downloads a playlist', async () => {
    await phone.goto('/content/playlists');
    await phone.press('Download');
    await phone.shows('Remove download');
  });

  await test.step('with the server stopped, she reopens the app and plans', async () => {
    await network.serverDown();
    await phone.goto('/content/preparation/salplan');
    await phone.enter('New plan', 'Night flight');
    await phone.enter('New aspect', 'Rest');
    await phone.says('Offline · 2 waiting');
  });

  await test.step('her review draws its chart, though the system may name no language', async () => {
    await phone.goto('/review');
    await phone.says('Points completed each week');
  });

  await test.step('the playlist plays on into its next track', async () => {
    await phone.goto('/content/playlists');
    await phone.press(`Play ${evening.name}`);
    await phone.sounds(first);
    await phone.evaluate(() => {
      const audio = document.querySelector('audio');
      audio.currentTime = audio.duration - 2;
    });
    await phone.sounds(second);
  });

  await test.step('Back closes the full player, and the screen stays', async () => {
    await phone.evaluate(() => document.querySelector('[aria-label=Player] button').click());
    await phone.says('Now playing');
    await phone.evaluate(() => history.back());
    const shown = () => [location.pathname, document.querySelectorAll('dialog').length];
    await expect.poll(() => phone.evaluate(shown)).toEqual(['/content/playlists', 0]);
  });

  await test.step('she lands, and the server has her plan', async () => {
    await network.online();
    await phone.syncIs('synced');
    const { body } = await (await server.as('member')).get('/plan');
    expect(body.filter(({ name }) => name === 'Night flight')).toMatchObject([
      { aspects: [{ name: 'Rest' }] },
    ]);
  });
});

import { phone, test } from '#tests/support/kit.ts';
import { percentile, record, repeated } from './figures.ts';
import { timeTaps } from './tap-clock.ts';

const SAMPLES = 10;
const TRACK = 'Heart chakra';
test.use({ viewport: phone, isMobile: true, hasTouch: true });

/** From the finger's release to an audio element's `playing`, offline and at 4x throttle. */
async function measure({ app, page, network }, prepare) {
  await app.signIn();
  await app.readyOffline();
  await app.listen.show('Chakras');
  await app.listen.addToNewPlaylist(TRACK, 'Flight');
  await app.listen.show('Playlists');
  await app.listen.download('Flight');
  await app.synced();
  await network.offline();
  await app.listen.show('Chakras');
  const { button, stop } = await prepare();
  const tap = await timeTaps(page);
  const times = await repeated(SAMPLES, () => tap(button).finally(stop));
  const table = 'Tap to sound for a downloaded track, at 4x CPU throttle, in ms';
  record(table, 'First', times[0]);
  record(table, 'p50', percentile(times, 0.5));
}

test('A bare audio element (baseline)', ({ app, page, network }) =>
  measure({ app, page, network }, async () => {
    await page.evaluate(() => {
      const audio = document.body.appendChild(new Audio());
      const play = () => Object.assign(audio, { src: '/media/audio/chakra-heart.mp3' }).play();
      const button = Object.assign(document.createElement('button'), { id: 'bare', onclick: play });
      document.querySelector('main').prepend(Object.assign(button, { textContent: 'Bare' }));
      window.stopBare = () => audio.pause();
    });
    return { button: page.locator('#bare'), stop: () => page.evaluate(() => window.stopBare()) };
  }));

test('The player', ({ app, page, network }) =>
  measure({ app, page, network }, () => ({
    button: app.screen.button('Play {name}', { name: TRACK }, page.getByRole('main')),
    stop: () =>
      page
        .getByRole('region', { name: 'Player' })
        .getByRole('button', { name: 'Stop', includeHidden: true })
        .dispatchEvent('click'),
  })));

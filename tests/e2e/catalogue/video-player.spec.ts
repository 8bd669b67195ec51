import { expect, test } from '@playwright/test';
import { answerEmbeds, embedIn, openStage } from '#tests/support/video/stage.ts';

const JUMPED = 'This video counts only if you play it from the start, without skipping.';

test('the video player refuses jumps when told to, shows captions, tells of the end, and names what failed', async ({
  page,
  context,
}) => {
  await answerEmbeds(context);
  await openStage(page);
  const video = page.locator('video');
  const alert = page.getByRole('alert');
  const ends = () => page.evaluate(() => window.ends);
  await page.evaluate(() => {
    window.ends = 0;
    window.onEnded = () => void (window.ends += 1);
  });

  await test.step('a jump goes back to the first second, and only a full run counts', async () => {
    await page.evaluate(() => {
      const text = 'WEBVTT\n\n00:00.000 --> 00:05.000\nتنفّس ببطء';
      const captionsUrl = URL.createObjectURL(new Blob([text], { type: 'text/vtt' }));
      show({ url: clip, noSeeking: true, captionsUrl, onEnded });
    });
    await expect(video).toHaveJSProperty('duration', 5);
    await video.evaluate((element) => (element.currentTime = 5));
    await expect(alert).toHaveText(JUMPED);
    await expect(video).toHaveJSProperty('currentTime', 1);
    expect(await ends()).toBe(0);
    await video.evaluate((element) => {
      element.playbackRate = 4;
      return element.play();
    });
    await expect(video).toHaveJSProperty('playbackRate', 1);
    await expect.poll(ends).toBe(1);
    const caption = await video.evaluate(({ textTracks: [track] }) => [
      track.mode,
      track.cues[0].text,
    ]);
    expect(caption).toEqual(['showing', 'تنفّس ببطء']);
  });

  await test.step('an error is named for what was going on, and another try goes on from there', async () => {
    await page.evaluate(() => show({ url: URL.createObjectURL(new Blob(['not a video'])) }));
    await expect(alert).toHaveText('An error occurred while loading the video.');

    await page.evaluate(() => show({ url: clip, autoPlay: true, loop: true }));
    // A real decoder cannot be made to fail on cue, so the element's own event is raised.
    const failAfter = (event, act) =>
      video.evaluate(
        (element, [name, action]) => {
          element.addEventListener(name, () => {
            // Going round is a seek too.
            if (action || element.currentTime % 4 > 0.5) element.dispatchEvent(new Event('error'));
          });
          if (action === 'pause') element.pause();
          if (action === 'seek') element.currentTime = 3;
        },
        [event, act],
      );
    for (const [event, act, words] of [
      ['timeupdate', '', 'playing'],
      ['pause', 'pause', 'pausing'],
      ['seeking', 'seek', 'seeking in'],
    ]) {
      await expect(video).toHaveJSProperty('readyState', 4);
      await expect.poll(() => video.evaluate(({ played }) => played.length)).toBeGreaterThan(0);
      await failAfter(event, act);
      await expect(alert).toHaveText(`An error occurred while ${words} the video.`);
      await page.getByRole('button', { name: 'Try again' }).click();
    }

    await page.evaluate(() => show({ url: clip, onEnded: () => Promise.reject(new Error()) }));
    await expect(alert).toHaveText('An error occurred when the video ended.');
  });

  await test.step('an embed waits for a tap, and obeys the same rules', async () => {
    await page.evaluate(() => show({ url: 'https://vimeo.com/123456', noSeeking: true, onEnded }));
    await expect(page.getByRole('button', { name: 'Play Sample' })).toBeVisible();
    await expect(page.locator('iframe')).toHaveCount(0);
    await page.getByRole('button', { name: 'Play Sample' }).click();
    const frame = embedIn(page);
    await expect.poll(frame.heard).toContain('addEventListener ended');
    await frame.say({ event: 'play', data: { seconds: 0 } });
    await frame.say({ event: 'ended', data: { seconds: 600 } });
    await expect(alert).toHaveText(JUMPED);
    await expect.poll(frame.heard).toContain('setCurrentTime 1');
    expect(await ends()).toBe(1);
    await frame.say({ event: 'play', data: { seconds: 1 } });
    await frame.say({ event: 'ended', data: { seconds: 2 } });
    await expect.poll(ends).toBe(2);
  });
});

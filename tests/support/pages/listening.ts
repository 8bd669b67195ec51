import { expect } from '@playwright/test';
import { Screen } from './screen.ts';

export class ListenPage extends Screen {
  /** `section` is a link on the Calm screen, such as 'Waves', 'Chakras' or 'Playlists'. */
  async show(section) {
    await this.byRole('link', 'Calm', undefined, this.byRole('navigation', 'Main')).click();
    await this.byRole('heading', 'Calm').waitFor();
    await this.page
      .getByRole('main')
      .getByRole('link', { name: new RegExp(`^${this.t(section)}`) })
      .click();
    await this.byRole('heading', section).waitFor();
  }

  /** Presses one of a track's buttons. On the solfeggio circle it chooses the tone first. */
  async press(message, name) {
    const button = this.button(message, { name }, this.page.getByRole('main'));
    const tone = this.named('button', name, this.byRole('list', 'Tones'));
    await button.or(tone).first().waitFor();
    if (await tone.isVisible()) await tone.click();
    await button.click();
  }

  async addToNewPlaylist(track, playlist) {
    await this.press('Add {name} to a playlist', track);
    await this.enter('New playlist', playlist, this.dialog);
  }

  async addToPlaylist(track, playlist) {
    await this.press('Add {name} to a playlist', track);
    await this.named('button', playlist, this.dialog).click();
  }

  playlist(name) {
    return this.named('region', name);
  }

  /** The names of its tracks. */
  tracksOf(playlist) {
    return this.playlist(playlist).getByRole('listitem').getByRole('strong');
  }

  async addFromPicker(playlist, tracks) {
    await this.button('Add tracks', undefined, this.playlist(playlist)).click();
    for (const name of tracks) {
      await this.dialog.getByRole('searchbox').fill(name);
      await this.button('Add {name}', { name }).click();
    }
    await this.button('Close', undefined, this.dialog).click();
  }

  /** Drags one track of the open playlist on to another's place. */
  async drag(name, onto) {
    await this.button('Reorder {name}', { name }).hover();
    const target = await this.button('Reorder {name}', { name: onto }).boundingBox();
    await this.page.mouse.down();
    await this.page.mouse.move(target.x + 20, target.y + 20, { steps: 12 });
    await this.page.mouse.up();
    // dnd-kit swallows clicks for 50 ms after a drop.
    await this.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 60)));
  }

  async download(playlist) {
    await this.button('Download', undefined, this.playlist(playlist)).click();
    // On a first run the server has to synthesise each track.
    await expect(this.button('Remove download')).toBeVisible({ timeout: 120_000 });
  }

  /** Plays a track or a playlist. */
  play(name) {
    return this.press('Play {name}', name);
  }
}

export class PlayerBar extends Screen {
  get bar() {
    return this.byRole('region', 'Player');
  }

  /** `control` is 'Play', 'Pause', 'Next track', 'Previous track', 'Repeat' or 'Stop'. */
  press(control) {
    return this.button(control, undefined, this.bar).click();
  }

  seek(seconds) {
    return this.byRole('slider', 'Position in the track').fill(String(seconds));
  }

  /** The audio element's own position, in seconds. */
  currentTime() {
    return this.page.locator('audio').evaluate((audio) => audio.currentTime);
  }

  /** Waits until this track is shown and its sound has really moved on. */
  async sounds(track) {
    await expect(this.bar).toContainText(track, { timeout: 60_000 });
    const from = await this.currentTime();
    await expect.poll(() => this.currentTime(), { timeout: 60_000 }).toBeGreaterThan(from + 0.3);
  }
}

import type { Track } from '#domain/catalogue/tracks.ts';
import { isMix, type Playable } from '#domain/listening/mixes/playable.ts';
import { type EndlessPlan, signatureOf } from './endless-plan.ts';
import type { EndlessSpeaker } from './endless-speaker.ts';

/** Puts a track in the speaker, from its file or from loops, and knows what the speaker holds. */
export class Loader {
  /** Where the track was last loaded from. Undefined while the speaker holds none. */
  private loadedAt: number | undefined;
  /** The signature of what plays from loops. Empty while a file plays. */
  private planned = '';

  constructor(
    private readonly speaker: Pick<EndlessSpeaker, 'open' | 'start' | 'prolong' | 'stop'>,
    private readonly fileOf: (track: Track) => string,
  ) {}

  /** False while the player only shows its entry: after a restart, or after the track failed. */
  get isLoaded(): boolean {
    return this.loadedAt !== undefined;
  }

  /** Whether the track got anywhere since it was loaded, so that loading it again may help. */
  hasAdvanced(position: number): boolean {
    return position > (this.loadedAt ?? 0) + 1;
  }

  load(track: Playable, position: number): void {
    this.planned = '';
    this.open(track, position);
    this.loadedAt = position;
  }

  /** Moves the loaded track to a plan's loops, or with no plan back to its file. */
  follow(plan: EndlessPlan | undefined, track: Playable, position: number): void {
    if (!this.isLoaded || signatureOf(plan) === this.planned) return;
    this.planned = signatureOf(plan);
    if (plan) this.speaker.prolong(plan);
    else this.open(track, position);
  }

  unload(): void {
    this.speaker.stop();
    this.loadedAt = undefined;
  }

  private open(track: Playable, position: number): void {
    if (isMix(track)) this.speaker.open(position);
    else this.speaker.start(this.fileOf(track), position);
  }
}

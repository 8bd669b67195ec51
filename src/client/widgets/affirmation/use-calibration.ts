import { useRouter } from '@tanstack/react-router';
import type { MouseEvent } from 'react';
import { useCatalogue, useCatalogueStatus } from '#client/data/use-catalogue.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { useFirstSyncPending, useBuiltIn } from '#client/data/use-documents.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { useVideo } from '#client/widgets/catalogue/video/use-video.ts';
import { setPreferences } from '#domain/accounts/preferences/commands.ts';
import { preferences } from '#domain/accounts/preferences/kind.ts';
import { isCalibrated } from '#domain/affirmation/calibration.ts';
import { itemsOf } from '#domain/catalogue/items.ts';
import { prompt } from './prompt.ts';

type LinkClick = MouseEvent<HTMLAnchorElement>;

interface Calibration {
  /** `unknown` on a new device, until her preferences and the catalogue have come. */
  status: 'done' | 'needed' | 'unknown';
  /** Plays the video. The success dialog offers to go on. */
  watch(goOn?: () => void): void;
  /** Goes on at once, or says that calibration comes first. */
  pass(goOn: () => void): void;
  /** The `onClick` of a link to a gated screen: it starts the video first, if need be. */
  watchBeforeLink(click: LinkClick): void;
}

/** The gate before intentions and subliminal. */
export function useCalibration(): Calibration {
  const locale = useLocale();
  const router = useRouter();
  const player = useVideo();
  const { run } = useCommands();
  const items = useCatalogue();
  const [video] = itemsOf(items, 'calibration');
  const catalogue = useCatalogueStatus();
  const unknown = useFirstSyncPending() || catalogue === 'loading';
  const { data } = useBuiltIn(preferences);
  const done = isCalibrated(data, catalogue === 'ready' ? items : undefined);
  const status = done ? 'done' : unknown ? 'unknown' : 'needed';

  function pass(goOn: () => void): void {
    if (done) goOn();
    else prompt.set({ about: 'calibration', goOn });
  }
  function watch(goOn?: () => void): void {
    if (!video) return prompt.set({ about: 'calibration', goOn });
    player.open({
      url: video.url[locale],
      captionsUrl: video.captionsUrl[locale],
      title: video.name[locale],
      noSeeking: true,
      onEnded() {
        if (!run(setPreferences, { calibrated: true })) return;
        player.close();
        prompt.set({ about: 'calibrated', goOn });
      },
    });
  }
  function watchBeforeLink(click: LinkClick): void {
    // While it is unknown the screen itself waits, and then decides.
    if (status !== 'needed') return;
    click.preventDefault();
    const { pathname, search } = click.currentTarget;
    watch(() => void router.navigate({ href: pathname + search }));
  }
  return { status, watch, pass, watchBeforeLink };
}

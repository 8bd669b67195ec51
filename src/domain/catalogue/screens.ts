import * as v from 'valibot';

const under = (path: string, names: string): string[] =>
  names.split(' ').map((name) => `${path}/${name}`.replace(/\/$/, ''));

/** The address of a screen to which the guide or the FAQ can lead. */
export const screen = v.picklist([
  ...under(
    '',
    'portal upcoming inbox journal review start settings data trash sync clients comments',
  ),
  ...under('', 'sleep focus breathe downloads flight subscription?renew=true'),
  ...under('/content', 'faq train learn playlists mixes description'),
  ...under('/content/preparation', ' values purposes visions missions salplan focus'),
  ...under('/content/affirmation', ' sendingintention subliminal clearandprotect voice'),
  ...under('/content/affirmation/createpossibility', 'story magic problem'),
  '/content/communication',
  ...under('/content/communication/healingguide', 'symptoms session archiveSessions tapping 9g'),
  ...under('/content/frequency', ' waves solfeggio chakras'),
  ...under('/content/sal-magic', 'pure-tones other-sources'),
  ...under('/content/gate', ' balancegate transfigurationgate'),
]);

import { msg } from '@lingui/core/macro';

/** The main navigation, with the screens under each tab. A tab's name is its page's title. */
export const tabs = {
  today: { to: '/portal', name: msg`Today`, holds: /^\/(upcoming|inbox|journal|review|start)/ },
  plans: {
    to: '/content/preparation/salplan',
    name: msg`Plans`,
    holds: /^\/(comments|content\/preparation)/,
  },
  clients: { to: '/clients', name: msg`Clients`, holds: /^\/clients/ },
  calm: {
    to: '/calm',
    name: msg`Calm`,
    holds:
      /^\/(downloads|sleep|focus|breathe|content\/(mixes|frequency|sal-magic|gate|playlists|affirmation|communication))/,
  },
  more: {
    to: '/more',
    name: msg`More`,
    holds: /^\/(settings|sync|trash|admin|data|flight|content\/(train|learn|description))/,
  },
} as const;

// How the app is cut into files. They are few, because the worker fetches each in turn, and a start
// reads only `login` and `home`. A group takes what its modules import, unless an earlier one has it.

const routes = '/src/client/app/routes';
const content = `${routes}/.*/content`;
const rare = '/node_modules/(uplot|@dnd-kit)/|/src/client/ui/(charts/|sortable)';

/** @type {{ name: string, takes: string, unless?: string, minShareCount?: number }[]} */
const groups = [
  { name: 'login', takes: `/src/client/app/main\\.tsx|${routes}/(__root|index|login)\\.tsx` },
  {
    name: 'home',
    takes: `/src/client/data/workspace\\.ts|${routes}/_user/(_shell/(_member/)?)?(route|portal)\\.tsx`,
  },
  {
    name: 'shared',
    takes: '/src/(domain|client/(ui|widgets|data|audio|i18n|state))/|/node_modules/lucide-react/',
    unless: rare,
    minShareCount: 2,
  },
  { name: 'charts', takes: '/node_modules/uplot/|/src/client/ui/charts/' },
  { name: 'dragging', takes: rare },
  { name: 'plans', takes: `${content}/preparation/salplan` },
  { name: 'preparation', takes: `${content}/preparation/` },
  { name: 'affirmation', takes: `${content}/affirmation/` },
  { name: 'communication', takes: `${content}/communication/` },
  {
    name: 'listening',
    takes: `${content}/(frequency|gate|sal-magic|playlists|mixes)|${routes}/.*/_member/(sleep|focus|breathe)\\.tsx`,
  },
  { name: 'admin', takes: `${routes}/.*/admin/` },
  { name: 'screens', takes: routes },
];

/** @type {import('vite').Rolldown.CodeSplittingGroup[]} */
export const chunkGroups = groups.map(({ takes, unless, ...group }) => ({
  ...group,
  test(id) {
    const path = id.replaceAll('\\', '/');
    return new RegExp(takes).test(path) && !(unless && new RegExp(unless).test(path));
  },
}));

/**
 * A start runs much of `login` and `home`. This comment has Chromium compile them on another thread
 * as they load, and not function by function on the page's own.
 * @returns {import('vite').Plugin}
 */
export function compileHint() {
  return {
    name: 'compile-hint',
    generateBundle: {
      // It counts only as a file's first line, so it goes in after all that Vite adds.
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk' && ['login', 'home'].includes(file.name))
            file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      },
    },
  };
}

/**
 * Lists in the page the files that a start needs after `login`, for public/boot.js to fetch beside it.
 * @returns {import('vite').Plugin}
 */
export function preloadList() {
  return {
    name: 'preload-list',
    transformIndexHtml(_, { bundle }) {
      const links = Object.values(bundle ?? {}).flatMap((file) => {
        if (file.type !== 'chunk' || !['home', 'ar', 'en'].includes(file.name)) return [];
        const lang = file.name !== 'home' && file.name;
        const sheets = [...(file.viteMetadata?.importedCss ?? [])];
        return [
          { rel: 'modulepreload', href: `/${file.fileName}`, lang },
          ...sheets.map((name) => ({ rel: 'preload', as: 'style', href: `/${name}` })),
        ].map((attrs) => ({ tag: 'link', attrs: { ...attrs, crossorigin: true } }));
      });
      return [{ tag: 'template', attrs: { id: 'preloads' }, children: links, injectTo: 'head' }];
    },
  };
}

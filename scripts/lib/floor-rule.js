// A lint rule: the app uses no script API that one of its oldest browsers lacks, by MDN's data.
import { createRequire } from 'node:module';
import { oldestBrowsers } from './browser-floor.js';

/** @type {import('@mdn/browser-compat-data').CompatData} */
export const compatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

const { chrome, firefox, safari, ios } = oldestBrowsers;
/** @type {[import('@mdn/browser-compat-data').BrowserName, string][]} */
const floor = [
  ['chrome', chrome],
  ['chrome_android', chrome],
  // It is built on that Chrome.
  ['samsunginternet_android', '22'],
  ['firefox', firefox],
  ['firefox_android', firefox],
  ['safari', safari],
  ['safari_ios', ios],
];

/**
 * @param {import('@mdn/browser-compat-data').Identifier | undefined} feature
 * @returns {string[]} The oldest browsers that lack it.
 */
export function browsersWithout(feature) {
  const support = feature?.__compat?.support ?? {};
  return floor.flatMap(([browser, oldest]) => {
    const ways = [support[browser] ?? []].flat();
    const has = ways.some(
      ({ version_added: since, flags, prefix, alternative_name: otherName }) =>
        since &&
        !(flags || prefix || otherName) &&
        since.replace('≤', '').localeCompare(oldest, 'en', { numeric: true }) <= 0,
    );
    return has || ways.length === 0 ? [] : `${browser} ${oldest}`;
  });
}

/**
 * @param {string} owner An interface, as TypeScript's libraries name it.
 * @param {string} member
 * @param {boolean} isStatic
 * @returns {import('@mdn/browser-compat-data').Identifier | undefined}
 */
function featureOf(owner, member, isStatic) {
  const name = owner.replace(/^Readonly|Constructor$|Object$(?<=IteratorObject)/, '');
  const { api, javascript } = compatData;
  const builtin = javascript.builtins?.[name] ?? javascript.builtins?.Intl?.[name];
  return builtin?.[member] ?? api[name]?.[isStatic ? `${member}_static` : member];
}

/**
 * @param {import('typescript').Declaration} declaration
 * @returns {boolean} Whether a library of the platform declares it, or we do in its place.
 */
function isOfPlatform(declaration) {
  const { fileName } = declaration.getSourceFile();
  return /typescript\/lib\/|@types\/node\//.test(fileName) || isGlobalAddition(declaration);
}

/**
 * @param {import('typescript').Node} node
 * @returns {boolean}
 */
function isGlobalAddition({ parent }) {
  return parent?.parent?.parent?.getText().startsWith('declare global') ?? false;
}

/**
 * @param {import('typescript').Type} type
 * @returns {string[]} Its name and those of all that it extends, since MDN knows no mixins.
 */
function namesOf(type) {
  const others = type.isUnionOrIntersection() ? type.types : (type.getBaseTypes() ?? []);
  return [type.getSymbol()?.name ?? [], others.map(namesOf)].flat(2);
}

/**
 * A use is guarded by `?.` after it, or by `'name' in` anywhere in its file. The option lists those
 * that have a polyfill.
 * @type {import('@typescript-eslint/utils').TSESLint.RuleModule<'lacking', string[]>}
 */
export const floorRule = {
  meta: {
    type: 'problem',
    schema: { type: 'array', items: { type: 'string' } },
    messages: { lacking: '{{name}} is not in {{browsers}}. Guard it, or add a polyfill.' },
  },
  defaultOptions: [],
  create(context) {
    const { sourceCode, options: polyfilled } = context;
    const { program, esTreeNodeToTSNodeMap: nodes } = sourceCode.parserServices ?? {};
    if (!program || !nodes) throw new Error('This rule needs type information.');
    const checker = program.getTypeChecker();

    /**
     * @param {import('@typescript-eslint/utils').TSESTree.Node} node
     * @param {string} name
     * @param {import('@mdn/browser-compat-data').Identifier | undefined} feature
     * @returns {void}
     */
    function check(node, name, feature) {
      const browsers = browsersWithout(feature).join(', ');
      const isGuarded =
        sourceCode.getTokenAfter(node)?.value === '?.' || sourceCode.text.includes(`'${name}' in `);
      if (browsers && !isGuarded && !polyfilled.includes(name))
        context.report({ node, messageId: 'lacking', data: { name, browsers } });
    }

    /**
     * @param {import('@typescript-eslint/utils').TSESTree.Node} node
     * @param {import('@typescript-eslint/utils').TSESTree.Node} holder
     * @param {string} name
     * @returns {void}
     */
    const checkMember = (node, holder, name) => {
      const written = checker.getTypeAtLocation(nodes.get(holder)).getNonNullableType();
      const type = checker.getApparentType(written);
      const declarations = type.getProperty(name)?.declarations?.filter(isOfPlatform) ?? [];
      if (declarations.length === 0) return;
      const declarers = declarations.flatMap(({ parent }) =>
        namesOf(checker.getTypeAtLocation(parent)),
      );
      const features = [
        featureOf(sourceCode.getText(holder), name, true),
        ...[...namesOf(type), ...declarers].map((owner) => featureOf(owner, name, false)),
      ];
      check(node, name, features.find(Boolean) ?? compatData.api[name]);
    };

    return {
      MemberExpression(node) {
        if (!node.computed) checkMember(node, node.object, node.property.name);
      },
      Property(node) {
        if (node.parent.type === 'ObjectPattern' && node.key.type === 'Identifier')
          checkMember(node.key, node.parent, node.key.name);
      },
      'Program:exit'() {
        const scope = sourceCode.scopeManager?.globalScope;
        const declared = scope?.variables.flatMap(({ references }) => references) ?? [];
        for (const { identifier, isValueReference } of [...(scope?.through ?? []), ...declared]) {
          const { api, javascript } = compatData;
          const { name } = identifier;
          if (isValueReference)
            check(identifier, name, javascript.builtins?.[name] ?? api[name] ?? api.Window?.[name]);
        }
      },
    };
  },
};

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatter } from '@lingui/format-po';
import { root } from './project.js';

const file = readFileSync(join(root, 'locales', 'ar.po'), 'utf8');
const entries = Object.values(
  await formatter().parse(file, { locale: 'ar', sourceLocale: 'en', filename: 'ar.po' }),
);

/**
 * Lingui writes `{count}` as it is, and `{count, number}` in the reader's digits. This rule holds
 * the Arabic of each message to the second form for a number, and to the first for anything else.
 * @type {import('eslint').Rule.RuleModule}
 */
export const numberRule = {
  create({ sourceCode: { parserServices: types }, report }) {
    const checker = types.program.getTypeChecker();

    /**
     * @param {any[]} pieces A message's texts, expressions and elements, in order.
     * @param {boolean} isWhole False for one form of a plural, or for the inside of a tag.
     */
    function check(pieces, isWhole) {
      const nameOf = (/** @type {any} */ value) =>
        (value.properties?.[0].key ?? value).name ?? '\\d+';
      const isValue = (/** @type {any} */ piece) =>
        piece.type && !/^(JSX|Literal)/.test(piece.type);
      const pattern = pieces.map((piece) => {
        if (typeof piece === 'string')
          return piece
            .trim()
            .replace(/[^\w\s]/g, '.')
            .replace(/\s+/g, ' ');
        return isValue(piece) ? `\\{${nameOf(piece)}\\}` : '.*';
      });
      const source = new RegExp(isWhole ? `^${pattern.join(' ?')}$` : pattern.join(' ?'));
      for (const value of pieces.filter(isValue)) {
        const type = types.getTypeAtLocation(value.properties?.[0].value ?? value);
        const isNumber = checker.isTypeAssignableTo(
          type.getNonNullableType(),
          checker.getNumberType(),
        );
        const forms = [`{${nameOf(value)}}`, `{${nameOf(value)}, number}`];
        const [wrong = '', right] = isNumber ? forms : forms.toReversed();
        const used = new RegExp(wrong.replace(/[{}]/g, '\\$&'));
        for (const { message = '', translation } of entries) {
          if (source.test(message) && used.test(translation))
            report({ node: value, message: `Write ${right} in the Arabic of: ${message}` });
        }
      }
    }

    const inTemplate = (/** @type {any} */ { quasis, expressions, parent }) =>
      check(
        quasis.flatMap((/** @type {any} */ { value }, /** @type {number} */ at) => [
          value.cooked,
          expressions[at] ?? '',
        ]),
        parent.type === 'TaggedTemplateExpression',
      );
    const inElement = (/** @type {any} */ { children, openingElement }) =>
      check(
        children.map((/** @type {any} */ child) => child.expression ?? child.value ?? child),
        openingElement.name.name === 'Trans',
      );
    return {
      'TaggedTemplateExpression[tag.name=/^(t|msg)$/] > TemplateLiteral': inTemplate,
      ':matches([callee.name="plural"], [name.name="Plural"]) TemplateLiteral': inTemplate,
      '[openingElement.name.name="Trans"], [openingElement.name.name="Trans"] JSXElement':
        inElement,
    };
  },
};

import { join } from 'node:path';
import ts from 'typescript';
import { root } from './project.js';

export const repliesFile = join(root, 'src/server/http/replies.gen.json');

/** Large types that several routes return, which are written once. */
const sharedNames = ['CatalogueItem'];

/**
 * @param {ts.TypeChecker} checker
 * @param {Map<ts.Type, string>} shared
 * @param {ts.Type} type
 * @returns {Record<string, unknown>} The JSON Schema of a value of this type, once it is sent.
 */
function schemaOf(checker, shared, type, isTop = false) {
  const inner = (/** @type {ts.Type} */ one) => schemaOf(checker, shared, one);
  const { TypeFlags: flags } = ts;
  if (!isTop && shared.has(type)) return { $ref: `#/components/schemas/${shared.get(type)}` };
  if (type.flags & (flags.Any | flags.Unknown)) return {};
  if (type.flags & flags.Null) return { type: 'null' };
  if (type.flags & flags.BooleanLike) return { type: 'boolean' };
  if (type.isLiteral()) return { enum: [type.value] };
  if (type.flags & flags.StringLike) return { type: 'string' };
  if (type.flags & flags.NumberLike) return { type: 'number' };
  if (type.isUnion()) return either(type.types.filter(isSent).map(inner));
  if (checker.isArrayLikeType(type))
    return { type: 'array', items: inner(type.getNumberIndexType() ?? checker.getUnknownType()) };
  const fields = type
    .getProperties()
    .map((field) => ({ field, held: checker.getTypeOfSymbol(field) }))
    .filter(({ held }) => isSent(held))
    .sort((a, b) => (a.field.name < b.field.name ? -1 : 1));
  const always = fields.filter(({ held }) => !held.isUnion() || held.types.every(isSent));
  const rest = type.getStringIndexType();
  return {
    type: 'object',
    ...(fields.length && {
      properties: Object.fromEntries(fields.map(({ field, held }) => [field.name, inner(held)])),
      required: always.map(({ field }) => field.name),
    }),
    ...(rest && { additionalProperties: inner(rest) }),
  };
}

/** @param {ts.Type} type */
function isSent(type) {
  return !(type.flags & (ts.TypeFlags.Undefined | ts.TypeFlags.Never));
}

/**
 * Sorted, because the compiler orders a union's members by when it first met them.
 * @param {Record<string, unknown>[]} schemas
 */
function either(schemas) {
  const values = schemas.flatMap((one) => one.enum ?? []).sort();
  const others = new Set(schemas.filter((one) => !one.enum).map((one) => JSON.stringify(one)));
  const all = [
    ...(values.length ? [{ enum: values }] : []),
    ...[...others].sort().map((one) => JSON.parse(one)),
  ];
  return all.length === 1 ? all[0] : { anyOf: all };
}

/** @returns {string} JSON with a line for each route whose `handle` has a telling type, and for each kind. */
export function repliesText() {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const names = fileNames.filter((name) => /\/src\/(server\/|domain\/|[^/]+$)/.test(name));
  const program = ts.createProgram(names, options);
  const checker = program.getTypeChecker();
  /** @type {Map<ts.Type, string>} */
  const shared = new Map();
  /** @type {Record<'routes' | 'schemas', [string, ts.Type[]][]>} */
  const found = { routes: [], schemas: [] };

  /**
   * @param {ts.Expression | undefined} row
   * @param {string} name
   */
  function field(row, name) {
    const symbol = row && checker.getTypeAtLocation(row).getProperty(name);
    return symbol ? checker.getTypeOfSymbol(symbol) : checker.getUnknownType();
  }
  const membersOf = (/** @type {ts.Type} */ type) => (type.isUnion() ? type.types : [type]);

  /**
   * @param {ts.Type} work A function.
   * @returns {ts.Type[]} What it can return, apart from a Response and a bare record.
   */
  function resultsOf(work) {
    const results = work
      .getCallSignatures()
      .flatMap((one) => checker.getAwaitedType(one.getReturnType()) ?? []);
    return results
      .flatMap(membersOf)
      .filter(
        (one) => isSent(one) && !one.getProperty('bodyUsed') && one.aliasSymbol?.name !== 'Holder',
      );
  }

  /** @param {ts.Node} node */
  function visit(node) {
    if (ts.isTypeAliasDeclaration(node) && sharedNames.includes(node.name.text))
      shared.set(checker.getTypeAtLocation(node), node.name.text);
    if (ts.isCallExpression(node) && ts.isIdentifier(node.expression)) {
      const [row] = node.arguments;
      const { text } = node.expression;
      if (text === 'route') {
        for (const line of membersOf(field(row, 'route')))
          if (line.isStringLiteral())
            found.routes.push([line.value, resultsOf(field(row, 'handle'))]);
      }
      if (text === 'defineKind') {
        const name = row?.getText().match(/name: '(\w+)'/)?.[1] ?? '';
        found.schemas.push([name, resultsOf(field(row, 'view'))]);
      }
    }
    ts.forEachChild(node, visit);
  }
  for (const file of program.getSourceFiles()) if (names.includes(file.fileName)) visit(file);
  for (const [type, name] of shared) found.schemas.push([name, [type]]);

  const sections = Object.entries(found).map(([section, rows]) => {
    const lines = rows
      .filter(([, types]) => types.length)
      .map(([name, types]) => {
        const schema = either(types.map((type) => schemaOf(checker, shared, type, true)));
        return `${JSON.stringify(name)}: ${JSON.stringify(schema)}`;
      });
    return `"${section}": {\n${lines.sort().join(',\n')}\n}`;
  });
  return `{\n${sections.join(',\n')}\n}\n`;
}

import * as v from 'valibot';
import { commands } from '#domain/documents/registry.ts';
import { inputJsonSchema } from '#server/http/openapi.ts';

const MOST_DRAWS = 300;
/** No form sends a log or who made it: those grow by their own commands. */
const unsent = [
  'was',
  'days',
  'entries',
  'earlier',
  'pauses',
  'postponed',
  'archived',
  'inboxName',
];

const schemas = new Map(commands.map((command) => [command, inputJsonSchema(command.input)]));

export const isEdit = (command) => Boolean(schemas.get(command).properties?.was);

/**
 * A value that fits a JSON schema. Free text is a fresh word, which can be traced. Text of a
 * special form needs `v.metadata({ examples })` in its schema.
 */
export function valueFor(schema, world) {
  const { random, word } = world;
  if (schema.examples) return random.pick(schema.examples);
  if (schema.oneOf) return valueFor(random.pick(schema.oneOf), world);
  if (schema.anyOf)
    return valueFor(random.chance(0.85) ? schema.anyOf[0] : schema.anyOf.at(-1), world);
  if (schema.enum) return random.pick(schema.enum);
  if ('const' in schema) return schema.const;
  if (schema.format === 'uuid') return random.uuid();
  if (schema.format === 'date') return `2027-0${1 + random.below(9)}-1${random.below(10)}`;
  switch (schema.type) {
    case 'string':
      return word();
    case 'boolean':
      return random.chance(0.5);
    case 'null':
      return null;
    case 'array':
      return Array.from(
        { length: schema.minItems ?? Math.min(1 + random.below(2), schema.maxItems ?? 2) },
        () => valueFor(schema.items, world),
      );
    case 'object': {
      const wanted = ([name, field]) =>
        (!unsent.includes(name) || schema.required?.includes(name)) &&
        (name === 'id' ||
          field.type === 'array' ||
          schema.required?.includes(name) ||
          random.chance(0.3));
      const fields = Object.entries(schema.properties ?? {}).filter(wanted);
      return Object.fromEntries(fields.map(([name, field]) => [name, valueFor(field, world)]));
    }
    default:
      return Math.min((schema.minimum ?? 0) + random.below(12), schema.maximum ?? Infinity);
  }
}

/** A body that the command takes. A field that breaks a rule which JSON Schema cannot state is drawn again. */
export function randomBody(command, world) {
  const schema = schemas.get(command);
  let body = valueFor(schema, world);
  for (let draw = 0; ; draw += 1) {
    const { issues } = v.safeParse(command.input, body);
    if (!issues) return body;
    if (draw === MOST_DRAWS) {
      throw new Error(`No body fits ${command.route}. Give it examples:\n${v.summarize(issues)}`);
    }
    const field = issues[0].path?.[0].key;
    const rule = schema.properties?.[field];
    body = rule ? { ...body, [field]: valueFor(rule, world) } : valueFor(schema, world);
  }
}

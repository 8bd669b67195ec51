import { defaultDocument } from '#domain/documents/apply.ts';
import {
  dismissConflict,
  mergeDocument,
  reopenConflict,
  restoreConflict,
  restoreDocument,
  restorePart,
} from '#domain/documents/commands.ts';
import { openConflicts } from '#domain/documents/open-conflicts.ts';
import { descendantsOf, listOf, locate } from '#domain/documents/parts.ts';
import { commands, kindNamed } from '#domain/documents/registry.ts';
import { inputJsonSchema } from '#server/http/openapi.ts';

const schemas = new Map(commands.map((command) => [command, inputJsonSchema(command.input)]));

/** A value that fits a JSON schema. Free text is a fresh word, which can be traced. */
function valueFor(schema, world) {
  const { random, word } = world;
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
        name !== 'was' &&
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

/** Mostly the first, so that devices often reach for the same thing. */
function favourite(items, random) {
  return random.chance(0.6) ? items[0] : random.pick(items);
}

export function kindArguments(command, doc, world) {
  const { kind } = command;
  const schema = schemas.get(command);
  const holders = doc ? [doc.data, ...descendantsOf(kind.lists, doc.data)] : [];
  const args = {};
  let named = doc?.data;
  for (const param of command.params) {
    const list = kind.lists.find((name) => kind.parts[name].param === param);
    if (list)
      named = favourite(
        holders.flatMap((holder) => listOf(holder, list)),
        world.random,
      );
    if (!named) return undefined;
    args[param] = list ? named.id : doc.id;
  }
  const body = valueFor(schema, world);
  if (body.newOrder) body.newOrder = world.random.shuffled(holders.flatMap(({ id }) => id ?? []));
  if (!schema.properties?.was) return { args: { ...args, ...body }, seen: [] };
  const was = Object.fromEntries(Object.keys(body).map((field) => [field, named[field] ?? null]));
  return { args: { ...args, ...body, was }, seen: Object.values(was) };
}

function sharedArguments(command, doc, { random }) {
  const documentId = doc.id;
  if (command === restoreDocument) return { args: { documentId }, seen: [] };
  if (command === restorePart) {
    const partId = random.pick(doc.trash)?.part.id;
    return partId && { args: { documentId, partId }, seen: [] };
  }
  const conflict = random.pick(openConflicts(doc));
  if (!conflict) return undefined;
  const { partId, field, value } = conflict;
  const args = { documentId, partId, field, value };
  if (command === dismissConflict) return { args, seen: [value] };
  if (command !== restoreConflict) throw new Error(`The simulation cannot run ${command.route}`);
  const current = (partId ? locate(kindNamed(doc.kind).lists, doc.data, partId).part : doc.data)[
    field
  ];
  return { args: { ...args, was: { [field]: current } }, seen: [current] };
}

/** No user picks these: a merge comes from a Sync issue, and a reopening from an Undo. */
export const unchosen = [mergeDocument, reopenConflict];

function weightOf(command) {
  if (unchosen.includes(command)) return 0;
  if (command.creates === 'document') return 0.4;
  if (command.method === 'DELETE') return 0.5;
  return schemas.get(command).properties?.was ? 3 : 1;
}

/** A kind that can be shared has more to go wrong, and a singleton is always at hand. */
const weights = commands.map((command) => {
  const { sharedAs, singleton } = command.kind ?? { sharedAs: true };
  return [weightOf(command) * (sharedAs ? 2 : singleton ? 0.5 : 1), command];
});

/**
 * Something that a user could do on this device now, drawn from the registry of kinds, with `seen`:
 * the values on her screen that she knowingly replaces or dismisses by it.
 */
export function randomCommand(device, world) {
  const { random } = world;
  const { userId } = device.account;
  // What someone else shares with her comes first, and so is her favourite.
  const place = (doc) => `${doc.access?.permission === 'update' ? 0 : 1}${doc.id}`;
  const all = [...device.state.documents.values()].sort((a, b) => place(a).localeCompare(place(b)));
  for (;;) {
    const command = random.weighted(weights);
    const { kind } = command;
    if (command.creates === 'document')
      return { command, ...kindArguments(command, undefined, world) };
    const fitting = all.filter(
      (doc) =>
        (!kind || doc.kind === kind.name) &&
        (doc.deletedAt !== null) === (command === restoreDocument),
    );
    const doc = favourite(fitting, random) ?? (kind?.singleton && defaultDocument(kind, userId, 0));
    const made = doc && (kind ? kindArguments : sharedArguments)(command, doc, world);
    if (made) return { command, documentId: doc.id, ...made };
  }
}

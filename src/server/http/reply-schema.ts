import type { JsonSchema } from '@valibot/to-json-schema';
import type { Command } from '#domain/documents/command.ts';
import type { AnyKind } from '#domain/documents/kind.ts';
import { commands } from '#domain/documents/registry.ts';
import generated from './replies.gen.json?raw';
import type { Route } from './route.ts';
import { XLSX_TYPE } from './send-sheet.ts';

/** Written by `npm run replies`, from the types of each route's `handle` and each kind's `view`. */
export const replies: Record<'routes' | 'schemas', Record<string, JsonSchema>> = JSON.parse(
  generated,
);

const deleted: JsonSchema = {
  type: 'object',
  properties: { success: { const: true }, affected: { type: 'number' } },
};
const anyDocument: JsonSchema = { type: 'object', properties: { id: { type: 'string' } } };

/** The document, or its part at this depth. */
function viewSchema({ name, lists }: AnyKind, depth = 0): JsonSchema {
  const path = lists.slice(0, depth).map((list) => `/properties/${list}/items`);
  return { $ref: `#/components/schemas/${name}${path.join('')}` };
}

/** A command answers with what it made, or else with what its path names: see `answerCall`. */
function commandSchema({ kind, method, params, creates, addsToBuiltIn }: Command): JsonSchema {
  if (method === 'DELETE') return deleted;
  if (!kind) return anyDocument;
  if (addsToBuiltIn) return viewSchema(kind, kind.lists.indexOf(addsToBuiltIn) + 1);
  const depth = kind.lists.findIndex((list) => kind.parts[list]?.param === params[0]) + 1;
  return viewSchema(kind, creates === 'part' ? depth + 1 : depth);
}

/** The schema of a route's success, by its content type. */
export function replyContent({ route, answers }: Route): Record<string, { schema?: JsonSchema }> {
  if (answers === 'events') return { 'text/event-stream': { schema: { type: 'string' } } };
  if (answers === 'spreadsheet') return { [XLSX_TYPE]: { schema: { type: 'string' } } };
  const command = commands.find((one) => one.route === route);
  const declared: JsonSchema | undefined = Array.isArray(answers)
    ? { type: 'array', items: viewSchema(answers[0]) }
    : answers && viewSchema(answers);
  const schema = declared ?? replies.routes[route] ?? (command && commandSchema(command));
  return { 'application/json': { schema } };
}

import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { attempt, AppError } from '#domain/app-error.ts';
import { applyCommand } from '#domain/documents/apply.ts';
import { parseCall, toCall } from '#domain/documents/call.ts';
import * as everyKind from '#domain/documents/commands.ts';
import { childrenOf } from '#domain/documents/parts.ts';
import { commands, createCommandOf, kinds } from '#domain/documents/registry.ts';
import { archivePlan } from '#domain/plans/commands.ts';
import { addEntry } from '#domain/plans/log/commands.ts';
import { removeMoved } from '#domain/plans/moves/commands.ts';
import { fingerprintOf } from '#domain/plans/moves/fingerprint.ts';
import { addSlide, removeSlide } from '#domain/preparation/films/commands.ts';
import { termsOf } from '#domain/sharing/terms.ts';
import { readDocuments } from '#server/documents/store.ts';
import { change } from '#tests/support/rest-client.ts';
import { startTestServer } from '#tests/support/test-server.ts';
import { kindArguments } from './simulation/random-command.ts';
import { seeded } from './simulation/random.ts';

const shareable = kinds.filter((kind) => kind.sharedAs);
const rows = shareable.flatMap((kind) =>
  commands
    .filter((command) => command.kind === kind || command.kind === null)
    // It names no document, and always changes the caller's own.
    .filter((command) => !command.addsToBuiltIn)
    .filter((command) => command !== everyKind.restorePart || kind.lists.length > 0)
    .map((command) => ({ kind, command, title: `${kind.name}: ${command.route}` })),
);

let server;
let words = 0;
const users = {};
const world = { random: seeded(1), word: () => `w${(words += 1)}` };

beforeAll(async () => {
  server = await startTestServer();
  for (const role of ['owner', 'update', 'read', 'stranger']) users[role] = await server.signUp();
});
afterAll(() => server.stop());
// Or each sync would bring every earlier row's documents.
afterEach(() => server.services.db.deleteFrom('documents').execute());

const transports = {
  rest: async (client, { method, path, body }) => (await client.call(method, path, body)).status,
  sync: async (client, { method, path, body }) =>
    (await client.sync([change(method, path, body)])).body.results[0].status,
};

async function must(client, command, args) {
  expect(await transports.rest(client, toCall(command, args)), command.route).toBeLessThan(300);
}

async function stored(id) {
  return (await readDocuments(server.services.db, [id]))[0];
}

/** A fresh document of the owner's, which the other two roles have accepted with their rights. */
async function sharedDocument(kind) {
  const create = createCommandOf(kind);
  const { args } = kindArguments(create, undefined, world);
  await must(users.owner, create, args);
  await server.services.db.deleteFrom('rateLimits').execute();
  for (const permission of ['update', 'read']) {
    const { user, get, put } = users[permission];
    const entity = { entityName: kind.sharedAs, entityId: args.id };
    await users.owner.post('/shared/bulk', { ...entity, permission, accessorEmails: [user.email] });
    const [{ id }] = (await get(`/shared/shared-with/${kind.sharedAs}/${args.id}`)).body
      .sharedItems;
    await put(`/shared/${id}/approve`);
  }
  return stored(args.id);
}

/** Arguments that pass the guard and leave the owner's own fields alone: both have their own tests. */
function editorsArguments({ kind, command }, doc) {
  const actor = { userId: doc.ownerId, deviceId: '', name: '', deviceName: '', now: 0 };
  for (let draw = 0; draw < 100; draw += 1) {
    const { args } = kindArguments(command, doc, world);
    const around = { own: doc.data, siblings: [], catalogue: [] };
    if (attempt(() => command.guard?.(args, around)) instanceof AppError) continue;
    if (!kind.ownerFields || command.needs === 'owner') return args;
    const { data } = applyCommand(doc, parseCall(toCall(command, args)), actor, 'owner').doc;
    if (kind.ownerFields.every((field) => data[field] === doc.data[field])) return args;
  }
  throw new Error(`${command.route} always changes a field of the owner’s`);
}

/** Arguments with which the command would work on this document, once it is made ready for it. */
async function prepare({ kind, command }, doc, editor) {
  if (command.creates === 'document') return { ...doc.data, id: doc.id };
  // A film's only poster cannot be removed.
  if (command === removeSlide)
    await must(users.owner, addSlide, kindArguments(addSlide, doc, world).args);
  if (command.params[0] === 'entryId') {
    const { args } = kindArguments(addEntry, doc, world);
    await must(editor, addEntry, args);
    return { entryId: args.id, amount: args.amount + 1 };
  }
  if (command === archivePlan) return { planId: doc.id, archived: true };
  if (command === removeMoved) {
    const [part] = doc.data.aspects[0].goals;
    return { planId: doc.id, partId: part.id, copyId: doc.id, fingerprint: fingerprintOf(part) };
  }
  if (command.kind) return editorsArguments({ kind, command }, doc);
  const { mergeDocument, reopenConflict, restoreDocument, restorePart } = everyKind;
  const { id: documentId, data } = doc;
  const field = Object.keys(kind.fields).find((name) => typeof data[name] === 'string');
  const conflict = { documentId, partId: null, field, value: world.word() };
  if (command === mergeDocument) {
    return { documentId, data: { ...data, [field]: conflict.value }, deleted: true };
  }
  if (command === restoreDocument) {
    await must(users.owner, mergeDocument, { documentId, data, deleted: true });
    return { documentId };
  }
  if (command === restorePart) {
    const partId = childrenOf(kind.lists, data)[0].id;
    await must(editor, mergeDocument, { documentId, data, trashed: [partId] });
    return { documentId, partId };
  }
  if (command !== reopenConflict) await must(users.owner, reopenConflict, conflict);
  return conflict;
}

function expectedFor({ kind, command }) {
  if (command.creates === 'document') return { owner: 409, update: 409, read: 409, stranger: 409 };
  // What is in the owner's trash is gone for a recipient.
  if (command === everyKind.restoreDocument)
    return { owner: 'ok', update: 410, read: 410, stranger: 404 };
  const editorMay = command.needs === 'update' && !termsOf(kind.sharedAs).readOnly;
  return { owner: 'ok', update: editorMay ? 'ok' : 403, read: 403, stranger: 404 };
}

test.for(rows)(
  '$title, as owner, editor, reader and stranger, by REST and by sync',
  async (row) => {
    const expected = expectedFor(row);
    for (const [transport, send] of Object.entries(transports)) {
      const found = {};
      // The refused go first, so that the owner's turn shows their call to have been a sound one.
      for (const roles of [['stranger', 'read', 'owner'], ['update']]) {
        const doc = await sharedDocument(row.kind);
        const last = roles.at(-1);
        const editor = expected[last] === 'ok' ? users[last] : users.owner;
        const call = toCall(row.command, await prepare(row, doc, editor));
        for (const role of roles) {
          const before = await stored(doc.id);
          const status = await send(users[role], call);
          const after = await stored(doc.id);
          found[role] = status < 300 ? 'ok' : status;
          if (status >= 300) expect(after, `${role} was refused, yet wrote`).toEqual(before);
          if (role !== 'owner')
            expect(after.deletedAt, `${role} deleted it`).toBe(before.deletedAt);
        }
      }
      expect(found, transport).toEqual(expected);
    }
  },
);

test('of a plan’s commands, only creating, archiving, deleting and restoring it are the owner’s alone', () => {
  const owners = rows.filter(
    ({ kind, command }) => kind.name === 'plan' && command.needs === 'owner',
  );
  expect(owners.map(({ command }) => command.route).sort()).toEqual([
    'DELETE /plan/:planId',
    'POST /document/:documentId/restore',
    'POST /plan',
    'PUT /plan/:planId/archive',
  ]);
});

import { expect } from 'vitest';
import { Refused, Unreachable } from '#client/offline/http.ts';
import { attempt } from '#domain/app-error.ts';
import { parseCall } from '#domain/documents/call.ts';
import { descendantsOf } from '#domain/documents/parts.ts';
import { kindNamed } from '#domain/documents/registry.ts';
import { DAY_MS } from '#domain/limits.ts';
import { fromRow } from '#server/documents/store.ts';
import { copyDatabase, restoreDatabase } from '#tests/support/database-copy.ts';
import { TestDevice } from '#tests/support/test-device.ts';
import { BadNetwork } from './bad-network.ts';
import { FieldLedger } from './field-ledger.ts';
import { keptInIssue, Ledger, wordsIn } from './ledger.ts';
import { deleteAndRestore } from './part-order.ts';
import { castOf, randomCommand, weightsFor } from './random-command.ts';
import { seeded } from './random.ts';
import { changeSharing, expectedView, readHeads, rightsOf } from './sharing.ts';

/** A recipient is not told which device of another user's wrote a conflict. */
function shown(documents, userId) {
  const known = (author) => (author?.userId === userId ? author : author && 'another user');
  return documents
    .map(({ id, data, conflicts, trash, deletedAt }) => ({
      id,
      data,
      conflicts: conflicts.map((one) => ({
        ...one,
        author: known(one.author),
        winner: known(one.winner),
      })),
      trash,
      deletedAt,
    }))
    .sort((a, b) => a.id.localeCompare(b.id));
}

/** One story of two users, three devices and a server, told by `seed`. `tally` counts what happened in it. */
export async function simulate(server, seed, operations, tally = new Map()) {
  const random = seeded(seed);
  const ledger = new Ledger();
  const count = (what, times = 1) => tally.set(what, (tally.get(what) ?? 0) + times);
  const fields = new FieldLedger();
  const network = new BadNetwork(server, random, (change) => {
    count(parseCall(change).command.route);
    fields.applied(change);
  });
  // Halved, so that the even seeds and the odd ones each meet every kind.
  const weights = weightsFor(castOf(Math.floor(seed / 2), random));
  server.newId = random.uuid;
  server.now = Date.parse('2027-03-10T12:00:00Z');
  await restoreDatabase(server.services.db);

  const tell = (device, ...what) =>
    ledger.story.push(`${devices.indexOf(device)} ${JSON.stringify(what)}`);

  function run(device, { command, args, seen, documentId }) {
    const before = device.state.waiting.length;
    const shownBefore = device.doc(documentId);
    // A refusal is shown to her at once, with her text still in its field.
    attempt(() => device.replica.run(command, args, documentId));
    if (device.state.waiting.length === before) return;
    const doc = device.doc(device.state.waiting.at(-1).documentId);
    if (doc?.access?.shareId) count(`${doc.kind} edited by a recipient`);
    ledger.typed(args);
    fields.typed(command, args, shownBefore, doc);
    tell(device, command.route, args);
    ledger.release(wordsIn(seen));
  }

  const type = (device) =>
    run(device, randomCommand(device, { random, weights, word: ledger.word }));

  async function sync(device) {
    const obstacle = await device.sync();
    tell(device, 'sync', obstacle?.constructor.name ?? 'done');
    if (network.fault) throw network.fault;
    if (obstacle && !(obstacle instanceof Unreachable || obstacle instanceof Refused))
      throw obstacle;
    return obstacle;
  }

  async function resolveIssue(device) {
    await device.replica.save();
    const issue = random.pick(device.state.issues);
    const way = random.weighted([
      [6, 'retry'],
      [3, 'copy'],
      [1, 'discard'],
    ]);
    const queued = device.state.waiting.length;
    if (!issue || !(await device.resolve(issue.documentId, way))) return;
    count(`${way} ${issue.reason.code ?? issue.reason}`);
    tell(
      device,
      way,
      issue.reason,
      issue.copies.map(({ data }) => data),
    );
    const isCreate = (change) => parseCall(change).command.creates === 'document';
    if (way === 'copy') fields.copied(issue, device.state.waiting.slice(queued).filter(isCreate));
    if (way !== 'discard') return;
    ledger.release(keptInIssue(issue));
    fields.discarded(issue);
  }

  async function share(device) {
    const what = await changeSharing(server.services.db, device, users, random);
    if (network.fault) throw network.fault;
    if (!what) return;
    count(what);
    tell(device, what);
  }

  // In every fifth story all three devices are one user's.
  const users = [await server.addUser(), ...(seed % 5 ? [await server.addUser()] : [])];
  const devices = [];
  for (const user of [users[0], users[0], users.at(-1)]) {
    const device = await new TestDevice(server).signIn(user);
    device.transport = network.transport(() => {
      type(device);
      return device.replica.save();
    });
    devices.push(device);
  }

  let backup;
  async function backUp() {
    backup = {
      tables: await copyDatabase(server.services.db),
      answered: new Map(network.answered),
    };
  }
  async function restore() {
    await restoreDatabase(server.services.db, backup.tables);
    network.serverWasRestored(backup.answered);
    tell(undefined, 'restore');
  }
  async function restartDevice(device) {
    await device.replica.save();
    await device.restart();
  }

  let step = 0;
  function rearrange(device) {
    deleteAndRestore(device, random, (made) => {
      step += 1;
      run(device, made);
    });
  }

  await backUp();
  network.healthy = false;
  const events = [
    [64, type],
    [2, rearrange],
    [20, sync],
    [7, share],
    [5, resolveIssue],
    [2, restartDevice],
    [2, () => network.deliverLate()],
    [2, (device) => (device.clockError = (random.below(800) - 400) * DAY_MS)],
    [1.5, backUp],
    [0.5, restore],
    [0.3, () => server.restart()],
  ];
  for (; step < operations; step += 1) {
    server.now += random.below(20_000);
    const device = random.pick(devices);
    await random.weighted(events)(device);
    await device.replica.save();
  }

  network.healthy = true;
  for (const device of [...devices, ...devices]) expect(await sync(device)).toBeUndefined();
  const rows = await server.services.db.selectFrom('documents').selectAll().execute();
  const documents = rows.map(fromRow);
  const heads = await readHeads(server.services.db);
  const issues = devices.flatMap((device) => device.state.issues);
  for (const device of devices) {
    expect(device.state.waiting).toEqual([]);
    const { userId } = device.account;
    const rights = rightsOf(heads, userId);
    const expected = documents.flatMap((doc) =>
      expectedView(doc, userId, rights.get(doc.id).right),
    );
    expect(
      shown([...device.state.documents.values()], userId),
      'a device differs from the server',
    ).toEqual(shown(expected, userId));
    device.close();
  }
  const ids = documents.flatMap(({ kind, data }) =>
    descendantsOf(kindNamed(kind).lists, data).map(({ id }) => id),
  );
  expect(new Set(ids).size, 'a part exists twice').toBe(ids.length);
  ledger.expectAllKept(documents, issues);
  fields.expectAllKept(documents, issues, ledger.story);
  const conflicts = documents.flatMap((doc) => doc.conflicts);
  const betweenUsers = ({ author, winner }) => author && author.userId !== winner.userId;
  if (conflicts.length > 0) count('story with a conflict');
  if (conflicts.some(betweenUsers)) count('story with a conflict between users');
  if (documents.some((doc) => doc.deletedAt !== null || doc.trash.length > 0))
    count('story with trash');
  for (const { reason } of issues) count(`issue ${reason.code ?? reason}`);
  count('word kept', ledger.owed.size);
  for (const sort of fields.sortsOwed()) count(`${sort} kept`);
}

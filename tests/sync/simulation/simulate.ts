import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import { Refused, Unreachable } from '#client/offline/http.ts';
import { attempt } from '#domain/app-error.ts';
import { parseCall } from '#domain/documents/call.ts';
import { descendantsOf } from '#domain/documents/parts.ts';
import { kindNamed } from '#domain/documents/registry.ts';
import { DAY_MS } from '#domain/limits.ts';
import { removeExpired } from '#server/housekeeping.ts';
import { copyDatabase, restoreDatabase } from '#tests/support/database-copy.ts';
import { TestDevice } from '#tests/support/test-device.ts';
import { storedDocuments } from '#tests/support/stored-documents.ts';
import { BadNetwork } from './bad-network.ts';
import { DayLedger } from './day-ledger.ts';
import { FieldLedger } from './field-ledger.ts';
import { keptInIssue, Ledger, wordsIn } from './ledger.ts';
import { moveToOtherPlan } from './other-plan.ts';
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

function hasRewrittenBody(db) {
  return db
    .selectFrom('documentBodies')
    .innerJoin('documentPatches', (join) =>
      join
        .onRef('documentPatches.documentId', '=', 'documentBodies.documentId')
        .onRef('documentPatches.position', '=', 'documentBodies.position'),
    )
    .select('base')
    .executeTakeFirst();
}

/** One story of two users, three devices and a server, told by `seed`. `tally` counts what happened in it. */
export async function simulate(server, seed, operations, tally = new Map()) {
  const random = seeded(seed);
  const ledger = new Ledger();
  const count = (what, times = 1) => tally.set(what, (tally.get(what) ?? 0) + times);
  const [fields, days] = [new FieldLedger(), new DayLedger()];
  const network = new BadNetwork(server, random, count, (change, userId) => {
    days.applied(change, userId);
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

  const recipientWriters = new Map();
  function run(device, { command, args, seen, documentId }) {
    const before = device.state.waiting.length;
    const shownBefore = device.doc(documentId);
    // A refusal is shown to her at once, with her text still in its field.
    attempt(() => device.replica.run(command, args, documentId));
    if (device.state.waiting.length === before) return;
    const doc = device.doc(device.state.waiting.at(-1).documentId);
    if (doc?.access?.shareId) {
      count(`${doc.kind} edited by a recipient`);
      recipientWriters.set(doc.id, [...new Set(recipientWriters.get(doc.id)).add(device)]);
    }
    ledger.typed(args);
    fields.typed(command, args, shownBefore, doc);
    tell(device, command.route, args);
    ledger.release(wordsIn(seen));
  }

  const type = (device) =>
    run(device, randomCommand(device, { random, weights, word: ledger.word, userIds }));

  async function sync(device) {
    const obstacle = await device.sync();
    tell(device, 'sync', obstacle?.constructor.name ?? 'done');
    if (network.fault) throw network.fault;
    if (obstacle && !(obstacle instanceof Unreachable || obstacle instanceof Refused))
      throw obstacle;
    if (!obstacle) await expectConfirmedRight(device);
    return obstacle;
  }

  /** A wrong patch could be hidden by a later whole document, so this runs after each whole sync. */
  async function expectConfirmedRight({ db, account: { userId } }) {
    const held = await db.confirmed.all();
    for (const doc of await storedDocuments(server.services.db)) {
      const copy = held.get(doc.id);
      if (copy?.version !== doc.version) continue;
      const expected = expectedView(doc, userId, copy.access.permission);
      const [actual, wanted] = [shown([copy], userId), shown(expected, userId)];
      if (!isDeepStrictEqual(actual, wanted)) expect(actual, 'a patch went wrong').toEqual(wanted);
    }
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
    if (way === 'copy') fields.copied(issue, device.state.waiting.slice(queued));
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
  const userIds = users.map(({ id }) => id);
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
  /**
   * A recipient's edit leaves her devices with her access, and as a conflict with her right to edit.
   * If the owner's lack it, only the server has it.
   */
  async function releaseWhatNoDeviceHolds() {
    const heads = await readHeads(server.services.db);
    const stillEdits = (device, id) =>
      rightsOf(heads, device.account.userId).get(id).right === 'update' &&
      device.doc(id)?.access?.permission === 'update';
    const gone = (await storedDocuments(server.services.db)).filter(({ id }) =>
      recipientWriters.get(id)?.some((device) => !stillEdits(device, id)),
    );
    const held = devices.flatMap(({ state }) => [...state.documents.values()]);
    const issues = devices.flatMap(({ state }) => state.issues);
    for (const one of [ledger, fields]) one.releaseOnlyIn(gone, held, issues);
  }
  async function restore() {
    await releaseWhatNoDeviceHolds();
    await restoreDatabase(server.services.db, backup.tables);
    network.serverWasRestored(backup.answered);
    days.forget();
    tell(undefined, 'restore');
  }
  function forgetSettledKeys() {
    server.now += 61 * 60_000;
    return removeExpired(server.services);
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
    [2, (device) => moveToOtherPlan(device, random).forEach((made) => run(device, made))],
    [20, sync],
    [7, share],
    [5, resolveIssue],
    [2, restartDevice],
    [2, () => network.deliverLate()],
    [2, (device) => (device.clockError = (random.below(800) - 400) * DAY_MS)],
    [1.5, backUp],
    [0.5, restore],
    [0.5, forgetSettledKeys],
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
  const documents = await storedDocuments(server.services.db);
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
  if (await hasRewrittenBody(server.services.db)) count('body rewritten');
  if (conflicts.length > 0) count('story with a conflict');
  if (conflicts.some(betweenUsers)) count('story with a conflict between users');
  if (documents.some((doc) => doc.deletedAt !== null || doc.trash.length > 0))
    count('story with trash');
  for (const { reason } of issues) count(`issue ${reason.code ?? reason}`);
  count('day kept', days.expectAllKept(documents));
  count('word kept', ledger.owed.size);
  for (const sort of fields.sortsOwed()) count(`${sort} kept`);
}

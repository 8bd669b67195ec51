import { expect } from 'vitest';
import { descendantsOf, listOf } from '#domain/documents/parts.ts';
import { commands, kinds } from '#domain/documents/registry.ts';
import { sampleCalls } from '#server/demo/samples.ts';
import { readCatalogue } from '#server/features/catalogue/store.ts';
import { inputJsonSchema } from '#server/http/openapi.ts';
import { routes } from '#server/http/routes.ts';
import { mutated, oddValue } from '#tests/support/mutate.ts';
import { change } from '#tests/support/rest-client.ts';
import { test } from '#tests/support/test-server.ts';
import { valueFor } from '#tests/sync/simulation/random-body.ts';
import { seeded } from '#tests/sync/simulation/random.ts';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const BODIES = Number(process.env.FUZZ_BODIES ?? 10);

/** Things that exist, so that a call gets past "not found" to the code that reads its body. */
function realValues(route, name, { documents, catalogue, users }) {
  const command = commands.find((one) => one.route === route);
  const kind = command?.kind ?? kinds.find(({ path }) => route.includes(` ${path}/`));
  const docs = documents.filter((doc) => !kind || doc.kind === kind.name);
  const list = kind?.lists.find((one) => kind.parts[one].param === name);
  if (list) {
    const holders = docs.flatMap(({ data }) => [data, ...descendantsOf(kind.lists, data)]);
    return holders.flatMap((holder) => listOf(holder, list)).map(({ id }) => id);
  }
  if (name === 'kind') return catalogue.map((item) => item.kind);
  if (name === 'entityName') return [...kinds.flatMap((one) => one.sharedAs ?? []), 'wave'];
  const isDocument = kind || /shared|document/.test(route);
  return (isDocument ? docs : /customer/.test(route) ? users : catalogue).map(({ id }) => id);
}

test('no route answers 500 to bodies made from its schema, or to mutations of them', async ({
  server,
}) => {
  const random = seeded(SEED);
  const world = {
    random,
    word: () => random.pick(['word', 'كلمة', 'a@example.test', '1', 'Pass-word1!']),
  };
  server.newId = random.uuid;
  const { db } = server.services;
  const user = await server.addUser({ role: 'admin' });
  let client = await server.logIn(user, { deviceId: 'fuzz' });
  const samples = sampleCalls(server.now).map(({ method, path, body }) =>
    change(method, path, body),
  );
  const { documents } = (await client.sync(samples)).body;
  const things = { documents, catalogue: await readCatalogue(db), users: [await server.addUser()] };

  function requestFor({ route, input, documentedInput }, isMutated) {
    const [method, pattern] = route.split(' ');
    const path = pattern.replace(/:(\w+)/g, (_, name) => {
      const real = random.pick(realValues(route, name, things)) ?? random.uuid();
      const isOdd = isMutated && random.chance(0.2);
      return encodeURIComponent(String(isOdd ? oddValue(random) : real).toWellFormed());
    });
    const schema = input ?? documentedInput;
    const sound = schema ? valueFor(inputJsonSchema(schema), world) : {};
    const body = isMutated ? mutated(sound, random) : sound;
    if (method !== 'GET') return { method, path, body: JSON.stringify(body) };
    return { method, path: `${path}?${new URLSearchParams(Object.entries(body ?? {}))}` };
  }

  const crashes = [];
  const accepted = new Set();
  // Deletes come last, so that there is something for the others to work on.
  const isDelete = ({ route }) => Number(route.startsWith('DELETE'));
  for (const row of routes.toSorted((a, b) => isDelete(a) - isDelete(b))) {
    for (let count = 0; count < BODIES; count += 1) {
      const { method, path, body } = requestFor(row, count >= BODIES / 5);
      const headers = { authorization: `Bearer ${client.accessToken}` };
      const response = await server.fetch(`/api${path}`, { method, body, headers });
      await response.body?.cancel();
      if (response.ok) accepted.add(row.route);
      if (response.status === 500) crashes.push(`${method} ${path} ${body}`.slice(0, 300));
      if (response.status === 429) await db.deleteFrom('rateLimits').execute();
      if (response.status === 401) client = await server.logIn(user, { deviceId: 'fuzz' });
    }
  }
  expect(crashes).toEqual([]);
  // Or it would show only that the routes refuse nonsense.
  expect(accepted.size).toBeGreaterThan(routes.length / 2);
});

import { afterAll, beforeAll, expect, test } from 'vitest';
import { commands, kinds } from '#domain/documents/registry.ts';
import { termsOf } from '#domain/sharing/terms.ts';
import { startTestServer } from '#tests/support/test-server.ts';
import { unchosen } from './random-command.ts';
import { simulate } from './simulate.ts';

/** Seeds that once found a fault, beyond the range that every run covers. */
const kept = [1529, 9649];

const { SIMULATION_SEEDS, SIMULATION_FROM, SIMULATION_OPERATIONS, TEST_DATABASE_URL } = process.env;
// The engine is the same on both databases, so a few seeds are enough to try PostgreSQL's queries.
const count = Number(SIMULATION_SEEDS ?? (TEST_DATABASE_URL ? 20 : 200));
const range = Array.from({ length: count }, (_, index) => Number(SIMULATION_FROM ?? 1) + index);
const seeds = SIMULATION_SEEDS ? range : [...range, ...kept];

/** Defines every second seed as a test, so that two files keep two cores busy. */
export function simulateShard(parity) {
  const tally = new Map();
  let server;
  beforeAll(async () => (server = await startTestServer({ MASAR_MAX_DEVICES: '3' })) && undefined);
  afterAll(() => server.stop());

  test.for(seeds.filter((seed) => seed % 2 === parity))(
    'rules 5, 6, 8, 9, 10: seed %i converges, repeats no effect and loses nothing',
    (seed) => simulate(server, seed, Number(SIMULATION_OPERATIONS ?? 200), tally),
  );

  test.runIf(count >= 200)(
    'the server applies every command, and the seeds reach sharing and the ways out of issues',
    () => {
      const routes = commands
        .filter((command) => !unchosen.includes(command))
        .map(({ route }) => route);
      const coedited = kinds
        .filter(({ sharedAs }) => sharedAs && !termsOf(sharedAs).readOnly)
        .map(({ name }) => `${name} edited by a recipient`);
      const wanted = [
        ...routes,
        ...coedited,
        ...['word', 'true', 'false', 'null', 'number', 'date'].map((what) => `${what} kept`),
        ...['data', 'conflicts', 'trash'].flatMap((what) => [
          `${what} patched for the owner`,
          `${what} patched for a recipient`,
        ]),
        'POST /plan/:planId/moved',
        'day kept',
        'comment received',
        'cursor taken',
        'cursor refused',
        'body rewritten',
        'keys settled',
        'retry gone',
        'retry unknown',
        'copy unknown',
        'share',
        'set read',
        'revoke',
        'leave',
        'copy removed',
        'issue forbidden',
      ];
      expect(wanted.filter((what) => !tally.get(what))).toEqual([]);
    },
  );

  test.runIf(count >= 200).for([
    ['a conflict', 0.7],
    ['trash', 0.7],
    ['a conflict between users', 0.15],
  ])('the share of stories that end with %s is above %f', ([what, share]) => {
    expect(tally.get(`story with ${what}`) / (count / 2)).toBeGreaterThan(share);
  });
}

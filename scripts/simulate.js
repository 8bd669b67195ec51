import { parseArgs } from 'node:util';
import { ensureInstalled, run } from './lib/project.js';

const text = /** @type {const} */ ({ type: 'string' });
const { values } = parseArgs({ options: { seeds: text, from: text, operations: text } });
for (const [name, value] of Object.entries(values)) {
  if (/^\d+$/.test(value)) continue;
  console.error(`--${name} must be a whole number.`);
  process.exit(1);
}

ensureInstalled();
run(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', 'tests/sync/simulation'], {
  SIMULATION_SEEDS: values.seeds,
  SIMULATION_FROM: values.from,
  SIMULATION_OPERATIONS: values.operations,
});

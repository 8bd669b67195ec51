import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { version } from '../../../package.json';
import { readConfig } from '../config.ts';
import { reasonOf, StartupError } from '../startup-error.ts';
import { serve } from './serve.ts';

const usage = `Usage: masar <command>

  serve [--demo]   Run the app and its server. --demo adds four accounts to try.
  --help           Show this text.
  --version        Show the version.

Settings come from the environment: see docs/operating.md.`;

function readArguments() {
  try {
    const flag = { type: 'boolean', default: false } as const;
    return parseArgs({
      allowPositionals: true,
      options: { demo: flag, help: flag, version: flag },
    });
  } catch (error) {
    throw new StartupError(`${reasonOf(error).split('. ')[0]}. See masar --help.`);
  }
}

async function main(): Promise<void> {
  const { values, positionals } = readArguments();
  const command = positionals.join(' ');
  if (values.version) return console.log(version);
  if (values.help || !command) return console.log(usage);
  if (command !== 'serve')
    throw new StartupError(`Unknown command "${command}". See masar --help.`);

  const clientFolder = fileURLToPath(new URL(/* @vite-ignore */ '../client', import.meta.url));
  const stop = await serve(readConfig(process.env, values), clientFolder);
  let stopping: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => (stopping ??= stop().then(() => process.exit(0))));
  }
}

await main().catch((error: unknown) => {
  console.error(error instanceof StartupError ? `masar: ${error.message}` : error);
  process.exit(1);
});

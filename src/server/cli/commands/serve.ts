import { fileURLToPath } from 'node:url';
import { readConfig } from '../../config.ts';
import { type Command, readArguments } from '../command.ts';
import { serve } from '../serve.ts';

export const command: Command = {
  name: 'serve',
  synopsis: '[--demo]',
  summary: 'Run the app and its server. --demo adds accounts to try.',
  async run(args) {
    const { values } = readArguments(args, { demo: { type: 'boolean', default: false } });
    const clientFolder = fileURLToPath(new URL(/* @vite-ignore */ '../client', import.meta.url));
    const stop = await serve(readConfig(process.env, values), clientFolder);
    let stopping: Promise<void> | undefined;
    for (const signal of ['SIGINT', 'SIGTERM']) {
      process.on(signal, () => (stopping ??= stop().then(() => process.exit(0))));
    }
  },
};

import { ensureBuilt } from './lib/project.js';

ensureBuilt();
// In this process, so that a signal reaches the server itself.
process.argv.splice(2, 0, 'serve', '--demo');
await import(new URL('../dist/server/masar.js', import.meta.url).href);

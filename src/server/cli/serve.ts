import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { checkFiles } from '../adapters/files.ts';
import type { Config } from '../config.ts';
import { type Demo, prepareDemo } from '../demo/accounts.ts';
import { scheduleEndNotices } from '../features/billing/end-notices.ts';
import { scheduleReconciling } from '../features/billing/reconcile.ts';
import { scheduleReminders } from '../features/today/reminders/send.ts';
import { scheduleHousekeeping } from '../housekeeping.ts';
import { createApp } from '../http/app.ts';
import { openServices } from '../services.ts';
import { reasonOf, StartupError } from '../startup-error.ts';

const GRACE_MS = 5000;
const patience = {
  // Time for an Admin's 2 GB file on a 1.2 Mbit/s line.
  requestTimeout: 4 * 60 * 60_000,
  // Longer than a load balancer's usual minute, or it would reuse connections as they close.
  keepAliveTimeout: 75_000,
};

async function listen(server: Server, { HOST, PORT }: Config): Promise<string> {
  try {
    await once(server.listen(PORT, HOST), 'listening');
  } catch (error) {
    throw new StartupError(
      reasonOf(error).includes('EADDRINUSE')
        ? `Port ${PORT} on ${HOST} is already in use. Set PORT to a free one.`
        : `Cannot listen on ${HOST}:${PORT} (${reasonOf(error)}). Check HOST and PORT.`,
    );
  }
  const bound = server.address();
  const host = ['0.0.0.0', '::'].includes(HOST) ? 'localhost' : HOST;
  const port = typeof bound === 'object' && bound ? bound.port : PORT;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

function demoLines({ password, accounts }: Demo, origin: string): string[] {
  return [
    '',
    `Demo password: ${password}`,
    'Each link signs in once, within an hour:',
    ...accounts.flatMap(({ email, note, token }) => [
      `  ${email} (${note})`,
      `    ${origin}/autologin?token=${token}`,
    ]),
  ];
}

/** Starts the server and resolves to the function that stops it cleanly. */
export async function serve(config: Config, clientFolder?: string): Promise<() => Promise<void>> {
  const services = await openServices(config);
  await checkFiles(config);
  const app = createApp(services, { clientFolder });
  const answer = getRequestListener(app.fetch);
  // The port is taken first, so that a second start cannot change a running demo's password.
  // Requests wait until the accounts are ready.
  let open = (): void => undefined;
  const ready = new Promise<void>((resolve) => (open = resolve));
  const server = createServer(patience, (request, response) =>
    ready.then(() => answer(request, response)),
  );
  const address = await listen(server, config);
  config.MASAR_PUBLIC_URL = new URL(config.MASAR_PUBLIC_URL ?? address).origin;
  const demo = config.demo ? demoLines(await prepareDemo(services), config.MASAR_PUBLIC_URL) : [];
  const schedules = [
    scheduleHousekeeping(services),
    scheduleReminders(services),
    scheduleEndNotices(services),
    ...scheduleReconciling(services),
  ];
  open();
  const front =
    config.MASAR_PUBLIC_URL === address ? [] : [`Open it at ${config.MASAR_PUBLIC_URL}`];
  console.log([`Masar is running at ${address}`, ...front, ...demo, ''].join('\n'));

  return async () => {
    const closed = once(server.close(), 'close');
    services.pokes.endStreams();
    const idle = setInterval(() => server.closeIdleConnections(), 20);
    const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
    await closed;
    clearInterval(idle);
    clearTimeout(deadline);
    await Promise.all(schedules.map((stop) => stop()));
    await services.close();
  };
}

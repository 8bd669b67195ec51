import { readConfig } from '../config.ts';
import { openServices, type Services } from '../services.ts';

/** Opens the database that `serve` would, for one command. A server may be running on it. */
export async function withServices(work: (services: Services) => Promise<void>): Promise<void> {
  const services = await openServices(readConfig(process.env, { demo: false }));
  try {
    await work(services);
  } finally {
    await services.close();
  }
}

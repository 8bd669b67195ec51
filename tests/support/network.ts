import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';

/**
 * What lies between the browser and the server. It is a proxy, so that a fault meets the worker as
 * well as the page, and so that the app keeps one address while its server stops and starts.
 */
export class Network {
  url;
  /** Each `/api/sync` request that reached the server with changes in it. */
  batches = [];
  #mode = 'online';
  #answered = new Set();
  #contexts = new Set();
  #suffix = '';
  #proxy = createServer((request, response) =>
    this.#relay(request, response).catch(() => response.destroy()),
  );

  constructor(private server) {}

  async start() {
    await once(this.#proxy.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.#proxy.address().port}`;
    return this;
  }

  stop() {
    this.#proxy.close().closeAllConnections();
  }

  async join(context) {
    this.#contexts.add(context);
    context.on('close', () => this.#contexts.delete(context));
    await context.setOffline(this.#mode === 'offline');
  }

  /** No device has a network. */
  offline() {
    return this.#enter('offline');
  }

  /** The server's process is stopped. It adds to any other mode, and lasts until `online`. */
  async serverDown() {
    await this.server.stop();
  }

  /** Every batch of changes reaches the server, and the first reply to each is lost. */
  dropReplies() {
    return this.#enter('dropReplies');
  }

  /** Every request gets a 200 and a Wi-Fi sign-in page. */
  captivePortal() {
    return this.#enter('captivePortal');
  }

  /** Ends every fault. */
  async online() {
    if (!this.server.url) await this.server.start();
    await this.#enter('online');
  }

  /** Makes the worker's file differ, as a deploy does. */
  deployNewVersion() {
    this.#suffix += '\n// A later version.';
  }

  async #enter(mode) {
    this.#mode = mode;
    if (mode === 'offline' || mode === 'captivePortal') this.#proxy.closeAllConnections();
    for (const context of this.#contexts) await context.setOffline(mode === 'offline');
  }

  async #relay(request, response) {
    const body = Buffer.concat(await request.toArray());
    if (this.#mode === 'captivePortal') {
      response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Welcome to Sky Wi-Fi</h1>');
      return;
    }
    if (this.#mode === 'offline' || !this.server.url) throw new Error('No connection');

    const { method, url } = request;
    const patched = url === '/worker.js' && this.#suffix;
    const headers = patched ? {} : request.headers;
    const upstream = forward(new URL(url, this.server.url), { method, headers, agent: false }).end(
      body,
    );
    response.on('close', () => upstream.destroy());
    upstream.on('error', () => response.destroy());
    const [reply] = await once(upstream, 'response');
    reply.on('error', () => response.destroy());

    const changes = url === '/api/sync' ? (JSON.parse(body).changes ?? []) : [];
    if (changes.length) this.batches.push(changes);
    const isFirst = changes.some(({ key }) => !this.#answered.has(key));
    for (const { key } of changes) this.#answered.add(key);
    if (this.#mode === 'dropReplies' && isFirst) {
      // Cut after the headers. A browser quietly resends a request that got no byte at all.
      response
        .writeHead(200, { 'content-type': 'application/json' })
        .write('{', () => response.destroy());
    } else if (patched) {
      response.writeHead(200, { 'content-type': 'text/javascript', 'cache-control': 'no-cache' });
      response.end(Buffer.concat(await reply.toArray()) + patched);
    } else {
      const { connection: _, ...rest } = reply.headers;
      reply.pipe(response.writeHead(reply.statusCode, rest));
    }
  }
}

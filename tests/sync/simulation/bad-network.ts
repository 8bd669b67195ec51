import { expect } from 'vitest';
import { meansLater } from '#domain/sync/protocol.ts';

/** Loses, repeats and delays requests, and checks on the way that no change takes effect twice. */
export class BadNetwork {
  healthy = true;
  /** The status that each key first got. It is part of the server's state, and of its backups. */
  answered = new Map();
  /** A failed check, kept here because a device would take a thrown one for a network error. */
  fault;
  #delayed = [];

  constructor(
    private server,
    private random,
  ) {}

  /** `meanwhile` runs while a reply is on its way. */
  transport = (meanwhile) => async (request) => {
    const { url, method, headers } = request;
    const copy = { url, method, headers: Object.fromEntries(headers), body: await request.text() };
    const happens = (odds) => !this.healthy && this.random.chance(odds);
    if (happens(0.08)) throw new TypeError('The request was lost');
    if (happens(0.03)) return new Response('<h1>Sign in to the Wi-Fi</h1>');
    if (happens(0.06)) this.#delayed.push(copy);
    if (happens(0.06)) await this.#deliver(copy);
    const response = await this.#deliver(copy);
    if (happens(0.15)) await meanwhile();
    if (happens(0.12)) throw new TypeError('The reply was lost');
    return response;
  };

  /** A copy of an old request turns up. */
  async deliverLate() {
    const copy = this.#delayed.shift();
    if (copy) await this.#deliver(copy);
  }

  /** A connection does not outlive the server that it was made to. */
  forgetDelayed() {
    this.#delayed = [];
  }

  #versions() {
    return this.server.services.db
      .selectFrom('documents')
      .select('version')
      .orderBy('id')
      .execute();
  }

  async #deliver({ url, body, ...init }) {
    const changes = url.endsWith('/api/sync') ? JSON.parse(body).changes : [];
    const allRepeats = changes.length > 0 && changes.every(({ key }) => this.answered.has(key));
    const before = allRepeats && (await this.#versions());
    const response = await this.server.fetch(url, { ...init, body: body || undefined });
    const text = await response.text();
    try {
      expect(response.status, text).toBeLessThan(500);
      if (before) expect(await this.#versions(), 'a repeat had an effect').toEqual(before);
      for (const { key, status, error } of (changes.length && JSON.parse(text).results) || []) {
        expect(status, 'a change broke the server').toBeLessThan(500);
        expect(status, 'a repeat got another status').toBe(this.answered.get(key) ?? status);
        if (!meansLater(status, error)) this.answered.set(key, status);
      }
    } catch (error) {
      this.fault ??= error;
    }
    return new Response(text, response);
  }
}

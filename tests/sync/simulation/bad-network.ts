import { expect } from 'vitest';
import { meansLater } from '#domain/sync/protocol.ts';
import { PartOrder } from './part-order.ts';
import { expectWithinRights, readHeads, rightsOf } from './sharing.ts';

/** Loses, repeats and delays requests, and checks on the way that no change takes effect twice or without the right. */
export class BadNetwork {
  healthy = true;
  /** The status that each key first got. It is part of the server's state, and of its backups. */
  answered = new Map();
  /** A failed check, kept here because a device would take a thrown one for a network error. */
  fault;
  #delayed = [];
  /** Read again only after a request that may write, since reading is much of a story's time. */
  #heads;
  #order = new PartOrder(() => this.server.services.db);

  constructor(
    private server,
    private random,
    private count,
    /** Told of each change that the server applies. */
    private onApplied,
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
  serverWasRestored(answered) {
    this.answered = new Map(answered);
    this.#delayed = [];
    this.#heads = undefined;
    this.#order.forget();
  }

  /** A reply that asks for `have` gives no results, though the changes may have been applied. */
  async #outcomes(changes, results, asksForHave) {
    if (!asksForHave || results.length > 0) return results;
    const keys = changes.map(({ key }) => key);
    const stored = this.server.services.db.selectFrom('changeKeys').selectAll();
    const rows = await stored.where('key', 'in', keys).execute();
    return rows
      .sort((a, b) => keys.indexOf(a.key) - keys.indexOf(b.key))
      .map(({ key, outcome }) => ({ key, ...JSON.parse(outcome) }));
  }

  async #deliver({ url, body, ...init }) {
    const {
      userId,
      changes = [],
      cursor,
      settled,
    } = url.endsWith('/api/sync') ? JSON.parse(body) : {};
    const allRepeats = changes.length > 0 && changes.every(({ key }) => this.answered.has(key));
    const rights = async () =>
      rightsOf((this.#heads ??= await readHeads(this.server.services.db)), userId);
    const before = changes.length ? await rights() : [];
    await this.#order.before(changes);
    const response = await this.server.fetch(url, { ...init, body: body || undefined });
    const text = await response.text();
    if (changes.length > 0 || !userId) this.#heads = undefined;
    try {
      expect(response.status, text).toBeLessThan(500);
      const { documents = [], results = [], more } = JSON.parse(text);
      if (settled) this.count('keys settled');
      if (cursor) this.count(more ? 'cursor refused' : 'cursor taken');
      for (const { patches = [], access, kind } of documents) {
        if (kind === 'comment' && access.shareId) this.count('comment received');
        const reader = access.shareId ? 'a recipient' : 'the owner';
        for (const { path } of patches) this.count(`${path.split('/')[1]} patched for ${reader}`);
      }
      const after = changes.length + documents.length > 0 && (await rights());
      if (allRepeats) expect(after, 'a repeat had an effect').toEqual(before);
      expectWithinRights(before, after, documents);
      await this.#order.after(changes, userId);
      for (const { key, status, error } of await this.#outcomes(changes, results, more)) {
        expect(status, 'a change broke the server').toBeLessThan(500);
        expect(status, 'a repeat got another status').toBe(this.answered.get(key) ?? status);
        if (status < 300 && !this.answered.has(key))
          this.onApplied(
            changes.find((change) => change.key === key),
            userId,
          );
        if (!meansLater(status, error)) this.answered.set(key, status);
      }
    } catch (error) {
      this.fault ??= error;
    }
    return new Response(text, response);
  }
}

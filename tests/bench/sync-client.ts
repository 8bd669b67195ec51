import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { change, tagsOf } from '#tests/support/rest-client.ts';

const agent = new Agent({ keepAlive: true });
const [BATCH, SETTLED_AT_ONCE] = [200, 50];

/** Speaks the protocol as the app does. Not through `fetch`, which would take the server's processor. */
export class SyncClient {
  /** Bytes of the bodies, as they travel. */
  sent = 0;
  received = 0;
  #have = {};
  #cursor = null;
  #settled = [];

  constructor(
    private server,
    public user,
  ) {}

  /** Sends changes, and takes all that it lacks. */
  async sync(changes = []) {
    const waiting = [...changes];
    for (let more = true; more || waiting.length > 0;) {
      const reply = await this.#exchange(waiting.slice(0, BATCH));
      const refused = reply.results.find(({ error }) => error);
      if (refused) throw new Error(refused.error.message);
      this.#settled.push(...waiting.splice(0, reply.results.length).map(({ key }) => key));
      Object.assign(this.#have, tagsOf(reply.documents));
      [this.#cursor, more] = [reply.cursor ?? null, reply.more];
    }
    return this;
  }

  async #exchange(changes) {
    const text = JSON.stringify({
      userId: this.user.id,
      changes,
      cursor: this.#cursor,
      have: this.#cursor ? undefined : this.#have,
      settled: this.#settled.length >= SETTLED_AT_ONCE ? this.#settled.splice(0) : undefined,
    });
    const headers = { authorization: `Bearer ${this.user.accessToken}`, 'accept-encoding': 'gzip' };
    const sending = request(`${this.server.url}/api/sync`, { method: 'POST', agent, headers });
    const [reply] = await once(sending.end(text), 'response');
    const bytes = await buffer(reply);
    if (reply.statusCode !== 200) throw new Error(bytes.toString());
    this.sent += Buffer.byteLength(text);
    this.received += bytes.length;
    return JSON.parse(reply.headers['content-encoding'] ? gunzipSync(bytes) : bytes);
  }
}

export const goalsOf = (plan) => plan.aspects.flatMap(({ goals }) => goals);
export const actionsOf = (plan) => goalsOf(plan).flatMap(({ actions }) => actions);

/** Gives changes that go round these actions, ticking each and later unticking it. */
export function ticker(actions) {
  let ticks = 0;
  return () => {
    // A prime, so that the ticks spread over the whole plan.
    const action = actions[((ticks += 1) * 7919) % actions.length];
    action.complete = !action.complete;
    const body = {
      complete: action.complete,
      ...(action.complete && { completedOn: '2027-03-10' }),
    };
    return change('PUT', `/plan/aspect/goal/action/${action.id}`, body);
  };
}

/** Gives changes that go round these actions, renaming each. */
export function renamer(actions) {
  let edits = 0;
  return () => {
    const action = actions[(edits += 1) % actions.length];
    const body = { name: `Renamed ${edits}`, was: { name: action.name } };
    action.name = body.name;
    return change('PUT', `/plan/aspect/goal/action/${action.id}`, body);
  };
}

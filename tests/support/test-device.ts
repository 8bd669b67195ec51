import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { signIn } from '#client/offline/accounts.ts';
import { Api } from '#client/offline/api.ts';
import { authorOf, DeviceDb } from '#client/offline/device-db.ts';
import { resolveIssue } from '#client/offline/issues.ts';
import { Replica } from '#client/offline/replica.ts';
import { syncAll } from '#client/offline/sync.ts';
import { UserDb } from '#client/offline/user-db.ts';
import { PASSWORD } from './test-server.ts';

/** The app's real offline layer, outside a browser. Replace `transport` to make the network fail. */
export class TestDevice {
  transport;
  clockError = 0;
  account;
  replica;
  db;
  indexedDB = new IDBFactory();
  #storage = { indexedDB: this.indexedDB, IDBKeyRange };
  #notes = new Map();
  journal = {
    note: (row) => this.#notes.set(row.key, row),
    remove: (key) => this.#notes.delete(key),
    read: () => [...this.#notes.values()],
  };
  #device = new DeviceDb(this.#storage);
  #context;

  constructor(private server) {
    this.transport = (request) => server.fetch(request);
  }

  get #network() {
    return {
      origin: 'http://masar.test',
      fetch: (url, init) => this.transport(new Request(url, init)),
      locale: () => 'en',
    };
  }

  async signIn({ email }) {
    const context = { network: this.#network, device: this.#device, newId: this.server.newId };
    this.account = await signIn(context, '/auth/login', { email, password: PASSWORD });
    await this.restart();
    return this;
  }

  /** Opens the app afresh on what is stored. */
  async restart() {
    const { storage } = this.account;
    this.db?.close();
    this.db = new UserDb(storage, this.#storage);
    this.#context = {
      db: this.db,
      api: new Api(this.#network, this.#device, storage, () => undefined),
      author: authorOf(this.account),
      now: () => this.server.now + this.clockError,
      newId: this.server.newId,
      journal: this.journal,
    };
    this.replica = new Replica(this.#context);
    await this.replica.save();
    await this.replica.refresh();
  }

  get state() {
    return this.replica.state.get();
  }

  get api() {
    return this.#context.api;
  }

  doc(id) {
    return this.state.documents.get(id);
  }

  run(command, args, documentId?) {
    this.replica.run(command, args, documentId);
    return this.replica.save();
  }

  /** Resolves to what stopped it, if anything did. */
  async sync() {
    await this.replica.save();
    const obstacle = await syncAll(this.#context).catch((error) => error);
    await this.replica.refresh();
    return obstacle;
  }

  async resolve(documentId, way) {
    const resolved = await resolveIssue(this.#context, documentId, way);
    await this.replica.refresh();
    return resolved;
  }

  close() {
    this.db.close();
    this.#device.close();
  }
}

import { limits } from '#domain/limits.ts';
import { uploadTooLarge, uploadUrl } from '#domain/uploads/uploads.ts';
import { Store } from '../state/store.ts';
import { withReopen } from './reopen.ts';
import { dropUpload } from './upload-sender.ts';
import type { UploadRow, UserDb } from './user-db.ts';

interface UploadsContext {
  db: UserDb;
  now: () => number;
  newId: () => string;
  /** Called when this page has changed the queue. */
  onChanged: () => void;
}

export interface UploadsState {
  /** Oldest first. */
  waiting: UploadRow[];
  /** Sync issues, each with its picture. */
  refused: UploadRow[];
}

/** Sync rule 13: the pictures and recordings that only this device has. */
export class Uploads {
  readonly state = new Store<UploadsState>({ waiting: [], refused: [] });
  /** How far this page has come with the one that it is sending. */
  readonly progress = new Store<{ id: string; fraction: number } | undefined>(undefined);

  constructor(private readonly context: UploadsContext) {}

  /** Stores a picture, and resolves to its lasting address once that has committed. */
  async add(picture: Blob, name = '', id = this.context.newId()): Promise<string> {
    const { db, now } = this.context;
    if (picture.size > limits.uploadBytes) throw uploadTooLarge();
    const bytes = await picture.arrayBuffer();
    await withReopen(db, () =>
      db.transaction('rw', db.uploads, db.uploadBytes, async () => {
        await db.uploadBytes.put({ id, bytes });
        await db.uploads.put({ id, name: name || id, type: picture.type, at: now() });
      }),
    );
    await this.changed();
    return uploadUrl(id);
  }

  async retry(id: string): Promise<void> {
    const { db } = this.context;
    await withReopen(db, () => db.uploads.update(id, { refusal: undefined, failures: 0 }));
    await this.changed();
  }

  async discard(id: string): Promise<void> {
    await dropUpload(this.context.db, id);
    await this.changed();
  }

  /** Catches up with the database, which a sender or another tab has changed. */
  async load(): Promise<void> {
    const { db } = this.context;
    const rows = await withReopen(db, () => db.uploads.orderBy('at').toArray());
    this.state.set({
      waiting: rows.filter(({ refusal }) => !refusal),
      refused: rows.filter(({ refusal }) => refusal),
    });
  }

  private async changed(): Promise<void> {
    await this.load();
    this.context.onChanged();
  }
}

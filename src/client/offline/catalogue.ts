import * as v from 'valibot';
import { type CatalogueItem, knownItems } from '#domain/catalogue/items.ts';
import { Store } from '../state/store.ts';
import type { Api } from './api.ts';
import { readReply } from './http.ts';
import { withReopen } from './reopen.ts';
import type { UserDb } from './user-db.ts';

export interface CatalogueState {
  /** Undefined until the catalogue has reached this device once. */
  items: CatalogueItem[] | undefined;
  failed: boolean;
}

/** The device's copy of the catalogue, in both languages. */
export class Catalogue {
  readonly state = new Store<CatalogueState>({ items: undefined, failed: false });
  private etag: string | null = null;

  constructor(
    private readonly db: UserDb,
    private readonly api: Api,
    private readonly onStored: () => void,
  ) {}

  async load(): Promise<void> {
    const row = await withReopen(this.db, () => this.db.catalogue.get('all'));
    this.etag = row?.etag ?? null;
    if (row) this.state.set({ items: knownItems(row.items), failed: false });
  }

  /** Asks the server whether it has changed. It never rejects. */
  async revalidate(): Promise<void> {
    try {
      const headers = { 'if-none-match': this.etag ?? undefined };
      const response = await this.api.send('/api/catalogue', { headers });
      if (response.status === 304) return;
      const items = await readReply(response, v.array(v.unknown()));
      await this.db.catalogue.put({ id: 'all', etag: response.headers.get('etag'), items });
      await this.load();
      this.onStored();
    } catch {
      this.state.patch({ failed: true });
    }
  }
}

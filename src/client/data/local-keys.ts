import type { Journal } from '#client/offline/replica.ts';
import type { OutboxRow } from '#domain/sync/outbox-row.ts';

/** One user's share of localStorage, for what must be written before the page can die. */
export class LocalKeys {
  private readonly prefix: string;
  private wiped = false;

  constructor(storage: string) {
    this.prefix = `masar.${storage}.`;
  }

  read(name: string): unknown {
    try {
      const text = localStorage.getItem(this.prefix + name);
      return text === null ? undefined : JSON.parse(text);
    } catch {
      return undefined;
    }
  }

  /** Undefined removes the key. A full store is passed over: these are second copies. */
  write(name: string, value: unknown): void {
    try {
      if (value === undefined) localStorage.removeItem(this.prefix + name);
      else if (!this.wiped) localStorage.setItem(this.prefix + name, JSON.stringify(value));
    } catch {
      // The first copy is in memory or in the database.
    }
  }

  names(start = ''): string[] {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(this.prefix + start))
      .map((key) => key.slice(this.prefix.length));
  }

  /** Removes every key for good: a field that saves as it unmounts must not put one back. */
  wipe(): void {
    this.wiped = true;
    for (const name of this.names()) this.write(name, undefined);
  }
}

export const visitorKeys = new LocalKeys('visitor');

interface Note {
  order: number;
  row: OutboxRow;
}

function isNote(value: unknown): value is Note {
  return typeof value === 'object' && value !== null && 'order' in value && 'row' in value;
}

export function localJournal(keys: LocalKeys): Journal {
  const notes = (): Note[] =>
    keys
      .names('unsaved.')
      .map((name) => keys.read(name))
      .filter(isNote)
      .sort((a, b) => a.order - b.order);
  let order = notes().at(-1)?.order ?? 0;
  return {
    note: (row) => keys.write(`unsaved.${row.key}`, { order: (order += 1), row }),
    remove: (key) => keys.write(`unsaved.${key}`, undefined),
    read: () => notes().map(({ row }) => row),
  };
}

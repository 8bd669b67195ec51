import Dexie, { type DBCoreTransaction } from 'dexie';

const open = new Set<DBCoreTransaction>();
let isLeft = false;

// WebKit freezes a page that is left, to show it again on Back. A transaction needs its page's script
// to go on, so one that is open then never ends, and every later page waits behind it. An aborted
// write is not lost: the journal has each edit, and the server repeats a reply.
addEventListener('pagehide', () => {
  isLeft = true;
  for (const transaction of open) {
    try {
      transaction.abort();
    } catch {
      // It is already committing, which needs no script.
    }
  }
});
addEventListener('pageshow', () => (isLeft = false));

/** Makes a database's transactions end when the page is left, and lets none begin after that. */
export function tieToPage<Db extends Dexie>(db: Db): Db {
  return db.use({
    stack: 'dbcore',
    name: 'tie-to-page',
    create: (core) => ({
      ...core,
      transaction(...options) {
        if (isLeft) throw new Dexie.AbortError();
        const transaction = core.transaction(...options);
        open.add(transaction);
        if (transaction instanceof EventTarget) {
          for (const type of ['complete', 'abort'])
            transaction.addEventListener(type, () => open.delete(transaction));
        }
        return transaction;
      },
    }),
  });
}

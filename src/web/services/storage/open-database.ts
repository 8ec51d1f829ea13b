import { type IDBPDatabase, type OpenDBCallbacks, openDB, unwrap } from 'idb';

/**
 * WebKit freezes a page that is left in the middle of a transaction, and every later page waits for it in vain.
 * So this database's transactions are given up with the page, unless they are already committing.
 */
export async function openDatabase(
  name: string,
  version: number,
  callbacks: OpenDBCallbacks<unknown>,
): Promise<IDBPDatabase> {
  const database = await openDB(name, version, callbacks);
  const native = unwrap(database);
  native.transaction = (...request) => {
    const transaction = IDBDatabase.prototype.transaction.apply(native, request);
    function giveUp({ persisted }: PageTransitionEvent): void {
      try {
        if (persisted) transaction.abort();
      } catch {
        // It is committing, which needs no more of the page.
      }
    }
    globalThis.addEventListener?.('pagehide', giveUp);
    transaction.oncomplete = transaction.onabort = () => globalThis.removeEventListener?.('pagehide', giveUp);
    return transaction;
  };
  return database;
}

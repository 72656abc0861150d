import type { Page } from 'playwright-core';

/** An init script that counts the IndexedDB transactions that have not ended. */
export const TRACK_TRANSACTIONS = `{
  window.pendingTransactionCount = 0;
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...args) {
    const result = transaction.apply(this, args);
    pendingTransactionCount++;
    result.oncomplete = result.onabort = () => setTimeout(() => pendingTransactionCount--);
    return result;
  };
}`;

export const waitForTransactions = (page: Page) =>
  page.waitForFunction('pendingTransactionCount === 0', undefined, { polling: 100 });

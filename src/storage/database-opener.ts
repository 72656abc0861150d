import { type IDBPDatabase, openDB } from 'idb';

/**
 * Returns a function that opens the IndexedDB database `name`, and reopens it if the connection
 * closes.
 */
export function createDatabaseOpener<Schema>(
  name: string,
  createSchema: (database: IDBPDatabase<Schema>) => void,
): () => Promise<IDBPDatabase<Schema>> {
  let connection: Promise<IDBPDatabase<Schema>> | undefined;
  const clearConnection = (): void => {
    connection = undefined;
  };
  return async () => {
    // No version is given, so a database that a later release has upgraded still opens.
    connection ??= openDB<Schema>(name, undefined, {
      upgrade: createSchema,
      blocking(_, __, { target }) {
        (target as IDBDatabase).close();
        clearConnection();
      },
      terminated: clearConnection,
    });
    connection.catch(clearConnection);
    return connection;
  };
}

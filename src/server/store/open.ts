import { chmodSync, copyFileSync, existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Logger } from 'pino';
import { migrate } from './migrations.ts';
import { StoreFailure } from './store.ts';
import type { Backend } from './tables.ts';

/** Where matches are kept: in PostgreSQL if there is a URL, else in the data folder. */
export interface Storage {
  readonly data: string;
  readonly databaseUrl?: string | undefined;
}

export function databaseFile(data: string): string {
  return join(data, 'gridhall.db');
}

async function opened(place: string, open: () => Promise<Backend>): Promise<Backend> {
  let backend: Backend | undefined;
  try {
    backend = await open();
    await migrate(backend.db, backend.peers ? 'postgres' : 'sqlite');
    return backend;
  } catch (error) {
    await backend?.close().catch(() => {});
    throw new StoreFailure(new Error(`Cannot open ${place}: ${new StoreFailure(error).message}.`));
  }
}

export function openFile(file: string): Promise<Backend> {
  return opened(file, async () => {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    return (await import('./sqlite.ts')).openSqlite(file);
  });
}

/** Opens a copy, made in `folder`, of a file that Gridhall wrote. */
export function openCopy(file: string, folder: string): Promise<Backend> {
  return opened(file, async () => {
    const copy = databaseFile(folder);
    for (const suffix of ['', '-wal'].filter((suffix) => existsSync(file + suffix))) {
      copyFileSync(file + suffix, copy + suffix);
      chmodSync(copy + suffix, 0o600);
    }
    const backend = (await import('./sqlite.ts')).openSqlite(copy);
    const tables = await backend.db.introspection.getTables();
    if (tables.some(({ name }) => name === 'gridhall_migrations')) return backend;
    await backend.close();
    throw new Error('it is not a Gridhall backup');
  });
}

/** Opens the database and brings its tables up to date. Only the driver that is needed is loaded. */
export function openBackend({ data, databaseUrl }: Storage, log: Logger): Promise<Backend> {
  if (!databaseUrl) return openFile(databaseFile(data));
  // The URL may hold a password, so no message repeats it.
  return opened('the PostgreSQL database', async () => {
    if (!/^postgres(ql)?:\/\//.test(databaseUrl)) throw new Error('its URL must start with postgres://');
    return (await import('./postgres.ts')).openPostgres(databaseUrl, log);
  });
}

import { accessSync, constants, existsSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { sql } from 'kysely';
import type { Logger } from 'pino';
import { checkBackup, migrate } from './migrations.ts';
import { StoreFailure } from './store.ts';
import type { Backend } from './tables.ts';

/** Where matches are kept: in PostgreSQL if there is a URL, else in the data folder. */
export interface Storage {
  readonly data: string;
  readonly databaseUrl?: string | undefined;
}

const RESTORE = 'Move it away, and restore a backup or start afresh';

export function databaseFile(data: string): string {
  return join(data, 'gridhall.db');
}

/** For a command that should not make a new one in a mistyped folder. */
export function demandDatabase({ data, databaseUrl }: Storage): void {
  const file = databaseFile(data);
  if (databaseUrl || existsSync(file)) return;
  throw new StoreFailure(
    new Error(`There is no database at ${file}. Check --data, or start the server once.`),
  );
}

/** Names the place in any failure, and leaves nothing open after one. */
async function opened(
  place: string,
  open: () => Promise<Backend>,
  prepare: (backend: Backend) => Promise<void>,
  damage: (message: string) => string = (message) => `it is damaged (${message}). ${RESTORE}`,
): Promise<Backend> {
  let backend: Backend | undefined;
  try {
    backend = await open();
    await prepare(backend);
    return backend;
  } catch (error) {
    backend?.cut?.();
    await backend?.close().catch(() => {});
    const { message, isDamage } = new StoreFailure(error);
    const cause = isDamage ? damage(message) : message;
    throw new StoreFailure(new Error(`Cannot open ${place}: ${cause}.`));
  }
}

async function checkPages({ db }: Backend): Promise<void> {
  const [found] = (await sql<{ quick_check: string }>`select * from pragma_quick_check`.execute(db)).rows;
  if (found?.quick_check === 'ok') return;
  throw Object.assign(new Error(found?.quick_check.split('\n').slice(0, 2).at(-1)), {
    code: 'SQLITE_CORRUPT',
  });
}

export interface Table {
  readonly name: string;
  /** The columns of its primary key. */
  readonly key: readonly string[];
}

/** Every table that the migrations make. */
export async function latestTables(): Promise<Table[]> {
  const empty = (await import('./sqlite.ts')).openInMemory();
  await migrate(empty.db, 'sqlite');
  const { rows } = await sql<{ name: string; key: string | null }>`
    select made.name, (select group_concat(name) from (
      select name from pragma_table_info(made.name) where pk > 0 order by pk)) as key
    from sqlite_master as made where type = 'table' and made.name not like 'gridhall_migration%'`
    .execute(empty.db)
    .finally(() => empty.close());
  return rows.map(({ name, key }) => ({ name, key: key?.split(',') ?? [] }));
}

/** A new, empty file with the latest tables. */
export async function createBackup(file: string): Promise<Backend> {
  const { createPrivately, openAttached, openInMemory } = await import('./sqlite.ts');
  const empty = openInMemory();
  await migrate(empty.db, 'sqlite');
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  createPrivately(file);
  await sql`vacuum into ${resolve(file)}`.execute(empty.db).finally(() => empty.close());
  return openAttached(pathToFileURL(file).href);
}

/** Reads a file that Gridhall wrote, and leaves it as it is. */
export function openBackup(file: string): Promise<Backend> {
  const access = existsSync(`${file}-wal`) ? 'mode=ro' : 'immutable=1';
  const open = async (): Promise<Backend> =>
    (await import('./sqlite.ts')).openAttached(`${pathToFileURL(file).href}?${access}`);
  return opened(
    file,
    open,
    ({ db }) => checkBackup(db),
    (message) => `it is not a Gridhall backup, or is damaged (${message})`,
  );
}

function openFolder(data: string, serving: boolean): Promise<Backend> {
  const file = databaseFile(data);
  let isNew = false;
  async function open(): Promise<Backend> {
    const { lock, openSqlite } = await import('./sqlite.ts');
    mkdirSync(data, { recursive: true, mode: 0o700 });
    // SQLite would give only an error's number.
    accessSync(data, constants.W_OK);
    const unlock = serving ? lock(join(data, 'gridhall.lock')) : () => {};
    if (!unlock)
      throw new Error('another Gridhall is serving it. Stop that one, or choose another folder with --data');
    try {
      // SQLite would take it for a new database, and delete its log.
      if (statSync(file, { throwIfNoEntry: false })?.size === 0)
        throw new Error(`it has been emptied. ${RESTORE}`);
      isNew = !existsSync(file);
      const backend = openSqlite(file);
      return { ...backend, close: () => backend.close().finally(unlock) };
    } catch (error) {
      unlock();
      throw error;
    }
  }
  return opened(file, open, async (backend) => {
    await checkPages(backend);
    await migrate(backend.db, 'sqlite');
    if (serving) backend.purge?.finish();
  }).catch((error) => {
    // What a failed first start leaves behind would pass for an emptied database.
    if (isNew) for (const end of ['', '-wal', '-shm']) rmSync(file + end, { force: true });
    throw error;
  });
}

/**
 * Opens the database and brings its tables up to date. Only the driver that is needed is loaded.
 * One process at a time may be `serving` a data folder.
 */
export function openBackend({ data, databaseUrl }: Storage, log: Logger, serving = false): Promise<Backend> {
  if (!databaseUrl) return openFolder(data, serving);
  async function open(url: string): Promise<Backend> {
    if (!/^postgres(ql)?:\/\//.test(url)) throw new Error('its URL must start with postgres://');
    return (await import('./postgres.ts')).openPostgres(url, log);
  }
  // The URL may hold a password, so no message repeats it.
  return opened(
    'the PostgreSQL database',
    () => open(databaseUrl),
    ({ db }) => migrate(db, 'postgres'),
  );
}

import { existsSync, renameSync, rmSync } from 'node:fs';
import { setImmediate as breathe } from 'node:timers/promises';
import { type Kysely, sql } from 'kysely';
import { pino } from 'pino';
import {
  createBackup,
  demandDatabase,
  latestTables,
  openBackend,
  openBackup,
  type Storage,
  type Table,
} from './open.ts';
import { type Contents, StoreFailure } from './store.ts';
import { asciiJson, type Backend } from './tables.ts';

const ROWS_AT_ONCE = 200;
const silent = pino({ enabled: false });

type AnyTables = Kysely<Record<string, Record<string, unknown>>>;

/** In the order of its key, a page at a time. A backup from before a table's migration has none of its rows. */
async function* rowsOf(db: AnyTables, { name, key }: Table): AsyncGenerator<Record<string, unknown>[]> {
  const columns = sql.join(key.map((column) => sql.ref(column)));
  const all = db.selectFrom(name).selectAll();
  let page = key.length === 0 ? all : all.orderBy(columns).limit(ROWS_AT_ONCE);
  for (; ; await breathe()) {
    const rows = await page.execute().catch((error) => {
      if (String(error).includes('no such table')) return [];
      throw error;
    });
    const last = rows.at(-1);
    if (last) yield rows;
    if (!last || key.length === 0) return;
    page = page
      .clearWhere()
      .where(sql<boolean>`(${columns}) > (${sql.join(key.map((column) => last[column]))})`);
  }
}

function inAscii(row: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(row).map(([column, value]) => [
      column,
      typeof value === 'string' ? asciiJson(value) : value,
    ]),
  );
}

async function copyRows(source: AnyTables, target: AnyTables): Promise<Contents> {
  const copied = { matches: 0, clubs: 0 };
  for (const table of await latestTables()) {
    // A table without a key holds one row, which its migration put there.
    if (table.key.length === 0) await target.deleteFrom(table.name).execute();
    else if (await target.selectFrom(table.name).selectAll().limit(1).executeTakeFirst())
      throw new Error('The database already holds matches or clubs. Restore into an empty one.');
    for await (const rows of rowsOf(source, table)) {
      await target.insertInto(table.name).values(rows.map(inAscii)).execute();
      if (table.name === 'matches' || table.name === 'clubs') copied[table.name] += rows.length;
    }
  }
  return copied;
}

/** Copies one instant of a database that may be in use, wholly or not at all. */
async function copy(source: Backend, openTarget: () => Promise<Backend>): Promise<Contents> {
  let target: Backend | undefined;
  try {
    target = await openTarget();
    return await target.db.transaction().execute((writing) =>
      source.db.transaction().execute(async (reading) => {
        if (source.peers) await sql`set transaction isolation level repeatable read`.execute(reading);
        return copyRows(reading as unknown as AnyTables, writing as unknown as AnyTables);
      }),
    );
  } finally {
    await target?.close();
    await source.close();
  }
}

function failure(what: string, cause: unknown): StoreFailure {
  return new StoreFailure(new Error(`${what}: ${new StoreFailure(cause).message}`));
}

/** A backup of either store is one SQLite file, which appears only when it is whole. */
export async function backUp(storage: Storage, file: string): Promise<Contents> {
  if (existsSync(file)) throw new StoreFailure(new Error(`${file} exists already. Choose another name.`));
  demandDatabase(storage);
  const source = await openBackend(storage, silent);
  const draft = `${file}.${process.pid}.part`;
  try {
    const copied = await copy(source, () => createBackup(draft));
    renameSync(draft, file);
    return copied;
  } catch (error) {
    throw failure(`No backup was written to ${file}`, error);
  } finally {
    for (const leftover of [draft, `${draft}-journal`].filter(existsSync)) rmSync(leftover);
  }
}

export async function restore(file: string, storage: Storage): Promise<Contents> {
  if (!existsSync(file)) throw new StoreFailure(new Error(`There is no database at ${file}.`));
  return copy(await openBackup(file), () => openBackend(storage, silent)).catch((error) => {
    throw failure(`Nothing was restored from ${file}`, error);
  });
}

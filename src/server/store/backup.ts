import { existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import { type Kysely, sql } from 'kysely';
import { pino } from 'pino';
import { databaseFile, openBackend, openCopy, openFile, type Storage } from './open.ts';
import { StoreFailure } from './store.ts';
import type { Backend, Tables } from './tables.ts';

const MATCHES_AT_ONCE = 100;
const silent = pino({ enabled: false });

function demandFile(file: string): void {
  if (!existsSync(file)) throw new StoreFailure(new Error(`There is no database at ${file}.`));
}

async function copyRows(source: Kysely<Tables>, target: Kysely<Tables>): Promise<number> {
  if (await target.selectFrom('matches').select('id').limit(1).executeTakeFirst()) {
    throw new Error('The database already holds matches. Restore into an empty one.');
  }
  await target
    .updateTable('uptime')
    .set(await source.selectFrom('uptime').selectAll().executeTakeFirstOrThrow())
    .execute();
  let count = 0;
  for (let after = ''; ; await breathe()) {
    const page = source.selectFrom('matches').selectAll().where('id', '>', after).orderBy('id');
    const matches = await page.limit(MATCHES_AT_ONCE).execute();
    if (matches.length === 0) return count;
    for (const match of matches) {
      await target.insertInto('matches').values(match).execute();
      const facts = await source.selectFrom('facts').selectAll().where('match_id', '=', match.id).execute();
      while (facts.length > 0) await target.insertInto('facts').values(facts.splice(0, 64)).execute();
      after = match.id;
      count++;
    }
  }
}

/** Copies one instant of a database that may be in use, wholly or not at all. Gives the number of matches. */
async function copy(openSource: () => Promise<Backend>, openTarget: () => Promise<Backend>): Promise<number> {
  const source = await openSource();
  let target: Backend | undefined;
  try {
    target = await openTarget();
    return await target.db.transaction().execute((writing) =>
      source.db.transaction().execute(async (reading) => {
        if (source.peers) await sql`set transaction isolation level repeatable read`.execute(reading);
        return copyRows(reading, writing);
      }),
    );
  } catch (error) {
    throw new StoreFailure(error);
  } finally {
    await target?.close();
    await source.close();
  }
}

/** A backup of either store is one SQLite file, which appears only when it is whole. */
export async function backUp(storage: Storage, file: string): Promise<number> {
  if (existsSync(file)) throw new StoreFailure(new Error(`${file} exists already. Choose another name.`));
  if (!storage.databaseUrl) demandFile(databaseFile(storage.data));
  const draft = `${file}.${process.pid}.part`;
  try {
    const count = await copy(
      () => openBackend(storage, silent),
      async () => {
        const backend = await openFile(draft);
        await sql`pragma journal_mode = delete`.execute(backend.db);
        return backend;
      },
    );
    renameSync(draft, file);
    return count;
  } finally {
    if (existsSync(draft)) rmSync(draft);
  }
}

export async function restore(file: string, storage: Storage): Promise<number> {
  demandFile(file);
  // A copy is read, because opening migrates a file and a backup must stay as it is.
  const folder = mkdtempSync(join(tmpdir(), 'gridhall-restore-'));
  try {
    return await copy(
      () => openCopy(file, folder),
      () => openBackend(storage, silent),
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

import { closeSync, openSync } from 'node:fs';
import { Kysely, SqliteAdapter, SqliteDialect, type SqliteStatement, sql } from 'kysely';
import Database from 'libsql';
import type { Backend, FactRow, Tables } from './tables.ts';

const ADD_FACT = 'insert into facts values (?, ?, ?, ?) on conflict do nothing';
/** How long to wait for another program, such as a backup, that holds a lock. */
const BUSY_MS = 2000;

/** SQLite can undo a half-made migration, though Kysely does not assume so. */
class AtomicMigrations extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return Object.defineProperty(new SqliteAdapter(), 'supportsTransactionalDdl', { value: true });
  }
}

/** libsql aborts the whole process on any other kind of value. */
function bindable(parameters: readonly unknown[]): unknown[] {
  return parameters.map((value) => {
    if (value === null || typeof value === 'string' || typeof value === 'number') return value;
    throw new TypeError(`Cannot bind a value of type ${typeof value}`);
  });
}

export function openSqlite(file: string): Backend {
  // It holds seeds and hidden moves, so it is for its owner only. SQLite gives its side files the same mode.
  closeSync(openSync(file, 'a', 0o600));
  const database = new Database(file, { timeout: BUSY_MS });
  database.exec('pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on');

  // libsql frees a statement only when the event loop turns, so each is prepared once.
  const statements = new Map<string, SqliteStatement>();
  function prepare(text: string): SqliteStatement {
    const known = statements.get(text);
    if (known) return known;
    const prepared = database.prepare(text);
    const statement: SqliteStatement = {
      reader: prepared.reader,
      all: (parameters) => prepared.all(bindable(parameters)),
      run: (parameters) => prepared.run(bindable(parameters)),
      iterate: (parameters) => prepared.iterate(bindable(parameters)),
    };
    statements.set(text, statement);
    return statement;
  }

  function addFacts(rows: readonly FactRow[]): Set<string> {
    // libsql panics when a closed database is used.
    if (!database.open) throw new Error('The database is closed');
    const added = new Set<string>();
    const insert = prepare(ADD_FACT);
    database.exec('begin immediate');
    try {
      for (const { match_id, seq, kind, fact } of rows) {
        if (insert.run([match_id, seq, kind, fact]).changes > 0) added.add(match_id);
      }
      database.exec('commit');
    } finally {
      if (database.inTransaction) database.exec('rollback');
    }
    return added;
  }

  const close = (): void => void database.close();
  const db = new Kysely<Tables>({ dialect: new AtomicMigrations({ database: { prepare, close } }) });
  return {
    db,
    now: sql`cast((julianday('now') - 2440587.5) * 86400000 as integer)`,
    addFacts: async (rows) => addFacts(rows),
    async close(): Promise<void> {
      if (!database.open) return;
      // Cached statements keep the connection open until they are collected, so fold the log in now.
      try {
        database.exec('pragma wal_checkpoint(truncate)');
      } catch {
        // On a full disk the log stays where it is, and is read at the next start.
      }
      await db.destroy();
    },
  };
}

import { type Kysely, type Migration, Migrator, sql } from 'kysely';
import type { Tables } from './tables.ts';

export type Engine = 'sqlite' | 'postgres';

/** Applied in the order of their names. One that has been released is never edited. */
function migrationsFor(engine: Engine): Record<string, Migration> {
  const keyed = sql.raw(engine === 'sqlite' ? 'without rowid' : '');
  const run =
    (...statements: ReturnType<typeof sql>[]): Migration['up'] =>
    async (db) => {
      for (const statement of statements) await statement.execute(db);
    };
  return {
    '001-matches': {
      up: run(
        sql`create table matches (id text primary key, terms text not null, expires_at bigint)`,
        sql`create index matches_expiry on matches (expires_at) where expires_at is not null`,
        sql`create table facts (
          match_id text not null, seq integer not null, kind text not null, fact text not null,
          primary key (match_id, seq)
        ) ${keyed}`,
      ),
    },
    '002-uptime': {
      up: run(
        sql`create table uptime (total_ms bigint not null, beat_at bigint not null)`,
        sql`insert into uptime values (0, 0)`,
      ),
    },
  };
}

export async function migrate(db: Kysely<Tables>, engine: Engine): Promise<void> {
  const migrator = new Migrator({
    db,
    provider: { getMigrations: async () => migrationsFor(engine) },
    migrationTableName: 'gridhall_migrations',
    migrationLockTableName: 'gridhall_migration_lock',
  });
  const { error } = await migrator.migrateToLatest();
  if (String(error).includes('previously executed migration')) {
    throw new Error('it was written by a newer Gridhall. Update to open it');
  }
  if (error) throw error;
}

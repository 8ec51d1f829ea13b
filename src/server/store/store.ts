import { setImmediate as breathe } from 'node:timers/promises';
import { sql } from 'kysely';
import { GroupedCommits } from './grouped-commits.ts';
import type { Backend, FactRow, MatchRow } from './tables.ts';

/** The database did not answer, or could not write. */
export class StoreFailure extends Error {
  /** The stored data itself is harmed, and waiting will not mend it. */
  readonly isDamage: boolean;

  constructor(cause: unknown) {
    const { message, code = '' } = cause as NodeJS.ErrnoException;
    super(message || code);
    // SQLite's codes, then PostgreSQL's.
    this.isDamage = /^(SQLITE_(CORRUPT|NOTADB)|XX00[12])/.test(code);
  }
}

const CLOSING_MS = 2000;
const IDS_AT_ONCE = 64;
const JOINED = sql<boolean>`exists (select 1 from facts where match_id = matches.id and kind = 'join')`;

export function fail(cause: unknown): never {
  throw new StoreFailure(cause);
}

/** Each batch is a commit, between which matches move. */
async function inBatches<Item>(
  items: readonly Item[],
  write: (batch: Item[]) => Promise<unknown>,
): Promise<void> {
  for (let start = 0; start < items.length; start += IDS_AT_ONCE) {
    if (start > 0) await breathe();
    await write(items.slice(start, start + IDS_AT_ONCE)).catch(fail);
  }
}

/** How many of each a database holds. */
export interface Contents {
  matches: number;
  clubs: number;
}

/** Matches and their journals. It knows no rules, and every method may throw a `StoreFailure`. */
export class Store {
  readonly peers: Backend['peers'];
  readonly backend: Backend;
  private readonly commits: GroupedCommits;

  constructor(backend: Backend) {
    this.backend = backend;
    this.peers = backend.peers;
    this.commits = new GroupedCommits(backend);
  }

  async addMatches(rows: readonly MatchRow[]): Promise<void> {
    const insert = this.backend.db.insertInto('matches');
    await inBatches(rows, (batch) => insert.values(batch).execute());
  }

  async termsOf(id: string): Promise<string | undefined> {
    const query = this.backend.db.selectFrom('matches').select('terms').where('id', '=', id);
    return (await query.executeTakeFirst().catch(fail))?.terms;
  }

  /** True once the fact is on disk; false if another took its place first. */
  addFact(row: FactRow): Promise<boolean> {
    return this.commits.add(row).catch(fail);
  }

  /** The journal from line `start` on. */
  async factsOf(id: string, start: number): Promise<string[]> {
    const query = this.backend.db.selectFrom('facts').select('fact').where('match_id', '=', id);
    const rows = await query.where('seq', '>=', start).orderBy('seq').execute().catch(fail);
    return rows.map((row) => row.fact);
  }

  /** Forgets the matches that nobody had joined by `time`, and gives their number. */
  expire(time: number): Promise<number> {
    return this.removeUnjoined(time).catch(fail);
  }

  /** Those that have started, and are not yet known to be untimed or over. */
  async matchesWhoseClockMayRun(): Promise<string[]> {
    const query = this.backend.db
      .selectFrom('matches')
      .select('id')
      .where(sql<boolean>`clock_may_run = 1 and (expires_at is null or ${JOINED})`);
    return (await query.execute().catch(fail)).map(({ id }) => id);
  }

  async noteClocksStopped(ids: readonly string[]): Promise<void> {
    const update = this.backend.db.updateTable('matches').set({ clock_may_run: 0 });
    await inBatches(ids, (batch) => update.where('id', 'in', batch).execute());
  }

  async count(table: keyof Contents): Promise<number> {
    const query = this.backend.db.selectFrom(table).select(({ fn }) => fn.countAll().as('rows'));
    return Number((await query.executeTakeFirstOrThrow().catch(fail)).rows);
  }

  /** Adds the time since anybody's last beat to the uptime, unless it exceeds `longestGap`. Gives the total. */
  async beat(longestGap: number): Promise<number> {
    const { db, now } = this.backend;
    const gap = sql`${now} - beat_at`;
    const total = sql<number>`total_ms + case when ${gap} between 0 and ${longestGap} then ${gap} else 0 end`;
    await db.updateTable('uptime').set({ total_ms: total, beat_at: now }).execute().catch(fail);
    return this.uptime();
  }

  async uptime(): Promise<number> {
    const query = this.backend.db.selectFrom('uptime').select('total_ms');
    return Number((await query.executeTakeFirstOrThrow().catch(fail)).total_ms);
  }

  async close(): Promise<void> {
    const impatience = setTimeout(() => this.backend.cut?.(), CLOSING_MS);
    try {
      await this.commits.drain();
      await this.backend.close();
    } finally {
      clearTimeout(impatience);
    }
  }

  private async removeUnjoined(time: number): Promise<number> {
    const { db } = this.backend;
    await db
      .updateTable('matches')
      .set({ expires_at: null })
      .where('expires_at', '<', time)
      .where(JOINED)
      .execute();
    const lapsed = db.selectFrom('matches').select('id').where('expires_at', '<', time);
    await db.deleteFrom('facts').where('match_id', 'in', lapsed).execute();
    return Number(
      (await db.deleteFrom('matches').where('expires_at', '<', time).executeTakeFirst()).numDeletedRows,
    );
  }
}

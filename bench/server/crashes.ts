// npx tsx bench/server/crashes.ts [KILLS]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { crashTrial } from '../../e2e/online/crashes.ts';
import { postgresPrograms, startPostgres } from '../../e2e/online/postgres.ts';

const kills = Number(process.argv[2] ?? 50);

async function report(store: string, flags: readonly string[]): Promise<void> {
  const tally = await crashTrial(flags, kills);
  console.log(JSON.stringify({ store, ...tally }));
  if (tally.lost + tally.doubled > 0) process.exitCode = 1;
}

const data = mkdtempSync(join(tmpdir(), 'gridhall-'));
await report('SQLite', ['--data', data]).finally(() => rmSync(data, { recursive: true }));

const programs = postgresPrograms();
if (programs) {
  const postgres = await startPostgres(programs);
  await report('PostgreSQL', ['--database-url', await postgres.freshDatabase()]).finally(postgres.remove);
}

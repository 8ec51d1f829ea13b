// The way in to a search that may have helpers.
import type { Helper } from '../../../core/workers/helper.ts';
import type { Position } from '../rules.ts';
import { deepenApart, type Share, searchShare } from './apart.ts';
import { type Analysis, type Engine, type Limits, loadEngine } from './engine.ts';
import { countEmpties } from './positions.ts';
import { accept, deepenTogether, type Invitation } from './together.ts';

/** With fewer empty squares, a position is solved before a helper has cleared its table. */
const HELPED_FROM = 18;

/** As the engine's `deepen`. With helpers, a search does not repeat exactly, but an exact score is the same. */
export function deepenWith(
  engine: Engine,
  helpers: readonly Helper[] | undefined,
  position: Position,
  limits: Limits,
): Iterable<Analysis> | AsyncIterable<Analysis> {
  if (!helpers?.length || countEmpties(position.discs) < HELPED_FROM) return engine.deepen(position, limits);
  const deepen = 'SharedArrayBuffer' in globalThis ? deepenTogether : deepenApart;
  return deepen(engine, helpers, position, limits);
}

export async function analyseWith(...search: Parameters<typeof deepenWith>): Promise<Analysis> {
  let last: Analysis | undefined;
  for await (last of deepenWith(...search));
  return last as Analysis;
}

/** A helper's side. */
export async function help(job: Invitation | Share, stop?: () => boolean): Promise<unknown> {
  const engine = await loadEngine();
  if ('shared' in job) return accept(engine, job, stop);
  if (job.expectedNodes) {
    engine.forget(job.expectedNodes);
    engine.kernel.begin();
  }
  return searchShare(engine, job, stop);
}

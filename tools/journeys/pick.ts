// Picks and orders a game's journey by measured difficulty, and rewrites it: npx tsx tools/journeys/pick.ts GAME
import { writeFileSync } from 'node:fs';
import { Match } from '../../src/core/match/match.ts';
import { seedFromText } from '../../src/core/match/seed.ts';
import type { GameTypes } from '../../src/core/rules/game.ts';
import { readOptions } from '../../src/core/rules/options.ts';
import { itemAt, unwrap } from '../../src/core/rules/result.ts';
import { BOARDS_A_CHAPTER, type Chapter, loadPlan, type Plan, type Solved, simpleResult } from './plan.ts';

const DEALS_A_CANDIDATE = 200;

interface Candidate extends Solved<GameTypes> {
  readonly idea: string;
  readonly result: number;
}

async function candidatesFor(plan: Plan, chapter: Chapter<GameTypes>): Promise<Candidate[]> {
  const { game } = plan;
  const { idea } = chapter;
  const found: Candidate[] = [];
  for (let deal = 0; found.length < plan.candidates; deal++) {
    if (deal > plan.candidates * DEALS_A_CANDIDATE) throw new Error(`Too few boards show ${idea}`);
    const options = unwrap(readOptions(game, itemAt(chapter.options, deal % chapter.options.length)));
    const start = Match.start(game, options, seedFromText(`journey/${game.id}/${idea}/${deal}`));
    const solved = await plan.solve(start);
    if (solved && (await chapter.shows?.(solved, start)) !== false)
      found.push({ ...solved, idea, result: await simpleResult(plan, start, solved.targets, 'pick') });
  }
  return found;
}

/** For each step of an even fall from `first` to `last`, the nearest candidate that is left. Easiest first. */
function choose(candidates: readonly Candidate[], [first, last]: readonly [number, number]): Candidate[] {
  const left = [...candidates];
  return Array.from({ length: BOARDS_A_CHAPTER }, (_, step) => {
    const wanted = first + ((last - first) * step) / (BOARDS_A_CHAPTER - 1);
    left.sort((one, other) => Math.abs(one.result - wanted) - Math.abs(other.result - wanted));
    return itemAt(left.splice(0, 1), 0);
  }).sort((one, other) => other.result - one.result);
}

function write(game: string, name: string, rows: readonly unknown[]): void {
  const lines = rows.map((row) => JSON.stringify(row)).join(',\n');
  writeFileSync(new URL(`../../src/games/${game}/puzzle/${name}.json`, import.meta.url), `[\n${lines}\n]\n`);
}

const plan = await loadPlan(process.argv[2] ?? '');
const boards: Candidate[] = [];
for (const chapter of plan.chapters) {
  const chosen = choose(await candidatesFor(plan, chapter), chapter.results);
  console.log(chapter.idea.padEnd(16), chosen.map(({ result }) => result.toFixed(2)).join(' '));
  boards.push(...chosen);
}
write(
  plan.game.id,
  'journey',
  boards.map(({ idea, targets, solution: { seed, options } }) => ({ idea, seed, options, targets })),
);
write(
  plan.game.id,
  'solutions',
  boards.map(({ solution }) => solution.steps().map(({ text }) => text)),
);

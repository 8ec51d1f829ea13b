// Makes the top level's opening book from the engine's own search. See docs/reversi-engine.md.
// npx tsx tools/reversi/book.ts [--positions N] [--nodes N] [--folder DIR]
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { cellName } from '../../src/core/rules/grid.ts';
import { grid } from '../../src/games/reversi/board.ts';
import { Engine } from '../../src/games/reversi/kernel/engine.ts';
import { growBook, type Scores } from './book-tree.ts';

const LINES = 5;

const { values: flags } = parseArgs({
  options: {
    positions: { type: 'string', default: '1200' },
    nodes: { type: 'string', default: '12000000' },
    folder: { type: 'string', default: '.cache/reversi-book' },
  },
});
const nodes = Number(flags.nodes);
const engine = await Engine.start();

// Searches are kept, so that a run can be stopped and taken further. Delete them when the engine changes.
mkdirSync(flags.folder, { recursive: true });
const journal = join(flags.folder, `${nodes}.jsonl`);
const kept = existsSync(journal) ? readFileSync(journal, 'utf8').trim().split('\n') : [];
const searched = new Map<string, Scores>(kept.map((line) => JSON.parse(line)));

const book = growBook(Number(flags.positions), (position) => {
  const name = `${position.discs} ${position.mover}`;
  const known = searched.get(name);
  if (known) return known;
  engine.forget(nodes);
  const { moves } = engine.analyse(position, { nodes, lines: LINES });
  const scores = Object.fromEntries(moves.map(({ square, score }) => [cellName(grid, square), score]));
  appendFileSync(journal, `${JSON.stringify([name, scores])}\n`);
  return scores;
});
const text = JSON.stringify(book, null, 2).replace(/\{[^{}]*\}/g, (moves) => moves.replace(/\s+/g, ' '));
writeFileSync(new URL('../../src/games/reversi/bots/book.json', import.meta.url), `${text}\n`);
console.log(`The book has ${Object.keys(book).length} positions.`);

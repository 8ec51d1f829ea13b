import type { Solver } from '../../../core/bots/solver.ts';
import { cellName } from '../../../core/rules/grid.ts';
import { countTiles, gridOf } from '../board.ts';
import { loadBeam } from '../kernel/beam.ts';
import { readBoards } from './board-file.ts';
import { byClock } from './budget.ts';
import { follow } from './line.ts';
import { bestLine } from './search.ts';

const USUAL_MS = 3000;

export const solver: Solver = {
  async *solve(text, { ms = USUAL_MS, helpers }) {
    const beam = await loadBeam();
    for (const read of readBoards(text)) {
      if ('error' in read) {
        yield read;
        continue;
      }
      const { line, board } = read;
      const { score, proven, moves: cells } = await bestLine(beam, board, byClock(ms), { helpers });
      const moves = cells.map((cell) => cellName(gridOf(board), cell));
      const left = countTiles(follow(board, cells).board);
      const notes = [`${board.columns}×${board.rows}`, left === 0 ? 'cleared' : `${left} left`];
      if (proven) notes.push('the best possible');
      const summary = `${score} (${notes.join(', ')}) ${moves.join(' ')}`.trimEnd();
      yield { line, fields: { score, moves, left, proven }, summary };
    }
  },
};

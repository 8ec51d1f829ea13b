import { instantiate, shared } from '../../../core/bots/kernel.ts';
import type { Cell } from '../../../core/rules/grid.ts';
import { clamp } from '../../../core/rules/numbers.ts';
import { itemAt } from '../../../core/rules/result.ts';
import { type Board, cellInStack, colourAt, countTiles, MAX_SIDE, stacksOf } from '../board.ts';
import { plain, type Style, stages, traits, type Weights } from './styles.ts';

/** The widest beam, which takes about 348 MB. */
export const MAX_WIDTH = 40_000;

interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly work: { readonly value: number };
  readonly bestNode: { readonly value: number };
  readonly bestScore: { readonly value: number };
  weightsAddress(): number;
  clearBoard(): void;
  putTile(spot: number, colour: number): void;
  begin(width: number, forPoints: boolean, seed: number, variety: number, thinning: number): number;
  advance(tilesLeft: number, width: number): void;
  isExhaustive(): number;
  linkOf(node: number): number;
}

export interface Sweep {
  /** With `clear`, points are ignored and only a line that empties the board is returned. */
  readonly goal: 'points' | 'clear';
  /** How many positions are kept for each number of tiles left. */
  readonly width: number;
  /** A beam that cannot hold every position samples its moves. Another seed gives another sample. */
  readonly seed?: number;
  readonly style?: Style;
  /** Asked between layers, with the work done so far. Once it is true the sweep hurries to its end. */
  isLate?(work: number): boolean;
}

/** Moves to the end of a game, and the points that they bring. */
export interface Line {
  readonly moves: readonly Cell[];
  readonly score: number;
}

export interface Swept {
  readonly line: Line | undefined;
  /** No position was left out, so no better line exists. */
  readonly exhaustive: boolean;
  /** Positions weighed. */
  readonly work: number;
}

export type Beam = (board: Board, sweep: Sweep) => Swept;

const HURRIED_WIDTH = 8;

export const loadBeam: () => Promise<Beam> = shared(startBeam);

async function startBeam(): Promise<Beam> {
  const kernel = await instantiate<Exports>(new URL('./kernel.wasm', import.meta.url));
  let weightsInUse: Weights | undefined;

  return (board, { goal, width: wanted, seed = 0, style = plain, isLate }) => {
    const { weights, variety, thinning } = style;
    if (weights !== weightsInUse) writeWeights(kernel, weights);
    weightsInUse = weights;
    writeBoard(kernel, board);
    let width = clamp(Math.floor(wanted), 1, MAX_WIDTH);
    while (!kernel.begin(width, goal === 'points', seed, variety, thinning)) {
      if (width === 1) throw new Error('There is not enough memory to search.');
      width >>= 1;
    }
    for (let tilesLeft = countTiles(board) - 2; tilesLeft >= 0; tilesLeft--) {
      if (isLate?.(kernel.work.value)) width = Math.min(width, HURRIED_WIDTH);
      kernel.advance(tilesLeft, width);
    }
    return {
      line: readLine(kernel, board),
      exhaustive: kernel.isExhaustive() !== 0,
      work: kernel.work.value,
    };
  };
}

function writeBoard(kernel: Exports, board: Board): void {
  kernel.clearBoard();
  for (const [index, stack] of stacksOf(board).entries()) {
    for (const [height, cell] of stack.entries()) {
      kernel.putTile(index * MAX_SIDE + height, 1 + (colourAt(board, cell) ?? 0));
    }
  }
}

function writeWeights(kernel: Exports, weights: Weights): void {
  const table = new Float32Array(kernel.memory.buffer, kernel.weightsAddress());
  for (let tilesLeft = 0; tilesLeft < MAX_SIDE ** 2; tilesLeft++) {
    const stage = stages.findLastIndex((start) => start <= tilesLeft);
    const share = (tilesLeft - itemAt(stages, stage)) / (itemAt(stages, stage + 1) - itemAt(stages, stage));
    for (const [index, trait] of traits.entries()) {
      const byStage = weights[trait];
      table[tilesLeft * traits.length + index] =
        itemAt(byStage, stage) * (1 - share) + itemAt(byStage, stage + 1) * share;
    }
  }
}

function readLine(kernel: Exports, board: Board): Line | undefined {
  if (kernel.bestNode.value < 0) return undefined;
  const moves: Cell[] = [];
  for (let node = kernel.bestNode.value; node !== 0; node = kernel.linkOf(node) >>> 8) {
    const spot = kernel.linkOf(node) & 255;
    moves.unshift(cellInStack(board, Math.floor(spot / MAX_SIDE), spot % MAX_SIDE));
  }
  return { moves, score: kernel.bestScore.value };
}

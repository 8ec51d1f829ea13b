// Drop-out expansion: the book grows where a line is short and neither side has given much away.
import { parseCell } from '../../src/core/rules/grid.ts';
import { unwrap } from '../../src/core/rules/result.ts';
import { BLACK, grid, openingDiscs } from '../../src/games/reversi/board.ts';
import type { Book } from '../../src/games/reversi/bots/book.ts';
import { positionAfter } from '../../src/games/reversi/kernel/positions.ts';
import { keysAlong } from '../../src/games/reversi/openings/keys.ts';
import type { Position } from '../../src/games/reversi/rules.ts';

/** The best few moves by name, with what each is worth to the mover, in discs. */
export type Scores = Readonly<Record<string, number>>;

/** Giving away a disc puts a line as far back in the queue as so many more moves would. */
const MOVES_PER_DISC = 2;
const LARGEST_SHORTFALL = 2.5;

interface Node {
  readonly transcript: string;
  readonly position: Position;
  /** Absent until the position has been searched. */
  branches?: readonly Branch[];
}

interface Branch {
  readonly move: string;
  readonly next: Node;
  /** The search's, until the lines beyond it say better. */
  score: number;
}

function bestOf(branches: readonly Branch[]): number {
  return Math.max(...branches.map(({ score }) => score));
}

/** Carries scores back from the ends of the lines, and gives the cheapest position that is yet to be searched. */
function settle(node: Node, settled: Map<Node, [cost: number, leaf: Node]>): [cost: number, leaf: Node] {
  const { branches, position } = node;
  if (!branches) return [position.mover === null ? Infinity : 0, node];
  const known = settled.get(node);
  if (known) return known;
  for (const branch of branches) {
    const { next } = branch;
    settle(next, settled);
    if (next.branches)
      branch.score = bestOf(next.branches) * (next.position.mover === position.mover ? 1 : -1);
  }
  let cheapest: [number, Node] = [Infinity, node];
  for (const { next, score } of branches) {
    const [beyond, leaf] = settle(next, settled);
    const cost = 1 + MOVES_PER_DISC * (bestOf(branches) - score) + beyond;
    if (cost < cheapest[0]) cheapest = [cost, leaf];
  }
  settled.set(node, cheapest);
  return cheapest;
}

/** Searches so many positions. A move enters the book only if the position after it was searched too. */
export function growBook(positions: number, search: (position: Position) => Scores): Book {
  const root: Node = { transcript: '', position: { discs: openingDiscs, mover: BLACK } };
  const nodes = new Map<number | undefined, Node>([[undefined, root]]);

  function branchOf({ transcript, position }: Node, [move, score]: [string, number]): Branch {
    const after = positionAfter(position, unwrap(parseCell(grid, move)));
    const [key] = keysAlong(after, []);
    const next = nodes.get(key) ?? { transcript: transcript + move, position: after };
    nodes.set(key, next);
    return { move, next, score };
  }

  for (let count = 0; count < positions; count++) {
    const [, leaf] = settle(root, new Map());
    leaf.branches = Object.entries(search(leaf.position)).map((scored) => branchOf(leaf, scored));
  }
  settle(root, new Map());

  const entries = [...nodes.values()].flatMap(({ transcript, branches = [] }) => {
    const best = bestOf(branches);
    const good = branches.filter(({ next, score }) => next.branches && best - score <= LARGEST_SHORTFALL);
    const shortfalls = Object.fromEntries(good.map(({ move, score }) => [move, best - score]));
    return good.some(({ score }) => score === best) ? [[transcript, shortfalls] as const] : [];
  });
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

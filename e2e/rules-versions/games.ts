import { createEntry, noSecrets, ok, refuse } from '../../src/api/kit.ts';

/** Two players take matches from a heap of 20, and whoever takes the last wins. */
function heap(version: number, takes: number[]) {
  return {
    id: 'heap',
    version,
    presets: { standard: {} },
    seats: () => 2,
    setUp: () => ({ left: 20, mover: 0 }),
    toMove: ({ mover }) => [mover],
    legalMoves: ({ left }) => takes.filter((take) => take <= left),
    play: ({ left }, take, seat) =>
      takes.includes(take) && take <= left
        ? ok({ state: { left: left - take, mover: 1 - seat }, events: [] })
        : refuse({ code: 'not-allowed' }),
    outcome: ({ left, mover }) => (left === 0 ? { winner: 1 - mover } : null),
    scores: () => [null, null],
    ...noSecrets,
    formatMove: String,
    parseMove: (text) => ok(Number(text)),
  };
}

const first = heap(1, [1, 2, 3]);
const second = heap(2, [1, 2, 4]);

/** The game as it is released at a version. Its level takes all that those rules let it. */
export function gamesAt(version: number) {
  const game = version === 1 ? first : second;
  return [
    createEntry({
      game,
      earlier: version === 1 ? [] : [first],
      text: { en: { title: 'Heap' }, it: { title: 'Mucchio' } },
      screen: () => import('./screen.ts'),
      bots: { greedy: async () => ({ chooseMove: ({ view, seat }) => game.legalMoves(view, seat).at(-1) }) },
    }),
  ];
}

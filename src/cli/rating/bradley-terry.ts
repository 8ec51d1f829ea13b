import { itemAt } from '../../core/rules/result.ts';

export interface Score {
  readonly bots: readonly [string, string];
  readonly games: number;
  /** The first bot's. A draw is half a point. */
  readonly points: number;
}

const MOST_ROUNDS = 200_000;
const SETTLED = 1e-9;

/** The Elo ratings under which the scores are likeliest, with `anchor` at 0 (Zermelo's iteration). */
export function fitRatings(scores: readonly Score[], anchor: string): Map<string, number> {
  const names = [...new Set(scores.flatMap(({ bots }) => bots))];
  const meetings = names.map((name) =>
    scores
      .filter(({ bots }) => bots.includes(name))
      .map(({ bots: [first, second], games, points }) =>
        first === name
          ? { other: names.indexOf(second), games, points }
          : { other: names.indexOf(first), games, points: games - points },
      ),
  );
  const strengths = names.map(() => 1);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    let change = 0;
    for (const [bot, own] of strengths.entries()) {
      let [scored, expected] = [0, 0];
      for (const { other, games, points } of itemAt(meetings, bot)) {
        scored += points;
        expected += (games * own) / (own + itemAt(strengths, other));
      }
      strengths[bot] = (own * scored) / expected;
      change = Math.max(change, Math.abs(scored / expected - 1));
    }
    if (change < SETTLED) {
      const unit = itemAt(strengths, names.indexOf(anchor));
      return new Map(names.map((name, bot) => [name, 400 * Math.log10(itemAt(strengths, bot) / unit)]));
    }
  }
  throw new Error('No ratings fit: some bots took every point from the rest, or none. Play more games.');
}

// How soon "Play" finds an even opponent for players of fixed strength: npx tsx bench/placement.ts
// Each game is drawn from the gap between the player's strength and the level's measured rating.
import { levelRatings } from '../src/catalogue/bots.ts';
import { estimate } from '../src/core/bots/statistics.ts';
import { expectedScore, UNRATED } from '../src/core/rating/glicko.ts';
import {
  type Experience,
  experiences,
  firstRating,
  type LevelRatings,
  pairWithLevel,
} from '../src/core/rating/opponents.ts';
import { type RatedGame, ratingHistory } from '../src/core/rating/placement.ts';
import { fastRandom, type Random } from '../src/core/rules/random.ts';
import { catalogue } from '../src/games/catalogue.ts';

const RUNS = 2000;
const GAMES = 10;
/** The three players, by how far up the ladder they stand. */
const HEIGHTS = [0.1, 0.4, 0.7];
const DICE = 1_000_000;

const isEven = (share: number): boolean => Math.abs(share - 0.5) <= 0.15;

/** The share of the points that the player can expect against each opponent in turn. */
function run(levels: LevelRatings, strength: number, answer: Experience, random: Random): number[] {
  const games: RatedGame[] = [];
  while (games.length < GAMES) {
    const rating = ratingHistory(firstRating(levels, answer), games).at(-1) ?? UNRATED;
    const scores = games.map(({ score }) => score);
    const opponent = levels[pairWithLevel(levels, rating, scores).level] ?? 0;
    games.push({
      opponent,
      score: Number(random.below(DICE) < DICE * expectedScore(strength - opponent)),
      when: 0,
    });
  }
  return games.map(({ opponent }) => expectedScore(strength - opponent));
}

function percent(passed: readonly boolean[]): string {
  const { mean, stderr } = estimate(passed.map(Number));
  return `${(100 * mean).toFixed(1)} ± ${(100 * stderr).toFixed(1)}`.padStart(12);
}

console.log(
  'game, preset, strength, answer | an even opponent within ten games | at the tenth | even over games 6–10',
);
for (const entry of catalogue)
  for (const [preset, options] of Object.entries(entry.game.presets)) {
    const levels = await levelRatings(entry, options);
    if (!levels) continue;
    const [low, high] = [Math.min(...Object.values(levels)), Math.max(...Object.values(levels))];
    for (const strength of HEIGHTS.map((height) => Math.round(low + height * (high - low)))) {
      const gap = (answer: Experience): number => Math.abs(firstRating(levels, answer) - strength);
      const answer = experiences.reduce((best, other) => (gap(other) < gap(best) ? other : best));
      const random = fastRandom(`placement/${entry.game.id}/${preset}/${strength}`);
      const runs = Array.from({ length: RUNS }, () => run(levels, strength, answer, random));
      console.log(
        `${entry.game.id} ${preset} ${strength} ${answer}`.padEnd(36),
        percent(runs.map((shares) => shares.some(isEven))),
        percent(runs.map((shares) => isEven(shares.at(-1) ?? 0))),
        percent(runs.map((shares) => isEven(estimate(shares.slice(GAMES / 2)).mean))),
      );
    }
  }

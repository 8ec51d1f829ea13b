import { describe, expect, it } from 'vitest';
import { rowOf } from '../../../core/rules/grid.ts';
import { fastRandom } from '../../../core/rules/random.ts';
import { playRandomly, startMatch } from '../../../testing/play.ts';
import { APEX, grid, heightOf, ownerOf, placesFor, RED, vertices, withChip, YELLOW } from '../board.ts';
import { diagram } from '../diagram.ts';
import { chipsNeeded, stepsTo } from '../routes.ts';
import { afterChip, movesOf, vertex } from '../rules.ts';
import { weights } from './chancy-weights.ts';
import { estimator } from './estimate.ts';
import { approach, fieldOf, measureNeeds, OUT_OF_REACH, placesOn } from './field.ts';
import { planner, winningPlan } from './plans.ts';
import { Search } from './search.ts';
import { FIRST_SAFE_ROW, roomLeft } from './waiting.ts';

const styles = ['planner', 'planner'];
const positions = Array.from({ length: 120 }, (_, seed) => {
  const start = startMatch(vertex, { preset: 'duel', seed: `${seed}` });
  return playRandomly(start, fastRandom(seed), seed % 45).state;
}).filter((position) => !vertex.outcome(position));

describe('the bit field', () => {
  it.each([RED, YELLOW])('agrees with the plain board for seat %i', (seat) => {
    for (const { chips, powers } of positions) {
      const field = fieldOf(chips);
      for (const wild of [false, true])
        expect(placesOn(field, seat, wild)).toEqual(placesFor(chips, seat, wild));

      const goals = [APEX, ...powers].filter((goal) => ownerOf(chips, goal) === undefined);
      const needs = [];
      measureNeeds(field, seat, goals, needs);
      expect(needs).toEqual(goals.map((goal) => Math.min(OUT_OF_REACH, chipsNeeded(chips, seat, goal))));

      const places = placesFor(chips, seat, true);
      for (const goal of goals) {
        const away = stepsTo(chips, goal);
        const steps = Math.min(...places.map((place) => away[place]));
        const nearest = places.filter((place) => away[place] === steps);
        expect(approach(field, goal, places)).toEqual({ steps, nearest });
      }
    }
  });
});

describe('the search', () => {
  it('with a wide beam, finds a plan as good as the best of all ways to play the hand', () => {
    for (const start of positions.slice(4, 24)) {
      const position = { ...start, hand: { plain: 1, wild: 1 } };
      const { mover, chips, hand } = position;
      const estimate = estimator(weights, { ...position, styles });
      const best = (now) => {
        if (vertex.outcome(now)) return 1;
        const chances = movesOf(now).map((move) => best(afterChip(now, move)));
        return chances.length > 0 ? Math.max(...chances) : 1 - estimate(fieldOf(now.chips), 1 - mover);
      };
      expect(planner(fieldOf(chips), mover, vertices.length, estimate)(hand)[0].chance).toBe(best(position));
    }
  });

  it('averages over deals, wild chips included', () => {
    // Yellow wins next turn. Red wins first with three chips, or with any wild one (1 in 8).
    const position = diagram('. .Y ... R... r....');
    const search = new Search({ ...position, styles });
    const chance = search.chanceBeforeDeal(fieldOf(position.chips), RED, [
      { width: 8, followed: 1, margin: 0 },
    ]);
    expect(chance).toBeCloseTo(22 / 60 + (19 / 60) * (1 / 8 + 15 / 64), 9);
  });
});

describe('the search with steady hands', () => {
  const steady = { wildOneIn: [0, 0], hands: 'steady' };

  it('counts the safe vertices that plain chips can fill', () => {
    const fill = (chips, seat) => {
      const place = placesFor(chips, seat, false).find((cell) => rowOf(grid, cell) >= FIRST_SAFE_ROW);
      return place === undefined ? 0 : 1 + fill(withChip(chips, place, seat), seat);
    };
    for (const { chips, mover } of positions.filter((now) => heightOf(now.chips, now.mover) > 0))
      expect(roomLeft(fieldOf(chips), mover)).toBe(fill(chips, mover));
  });

  it('finds a winning run exactly where one exists', () => {
    const wins = (now) => !!vertex.outcome(now) || movesOf(now).some((move) => wins(afterChip(now, move)));
    const high = positions.filter(({ chips }) => Math.max(heightOf(chips, RED), heightOf(chips, YELLOW)) > 5);
    const answers = new Set();
    for (const position of high) {
      for (const hand of [
        { plain: 3, wild: 0 },
        { plain: 1, wild: 1 },
        { plain: 2, wild: 1 },
      ]) {
        const found = winningPlan(fieldOf(position.chips), position.mover, hand) !== undefined;
        expect(found).toBe(wins({ ...position, hand }));
        answers.add(found);
      }
    }
    expect(answers.size).toBe(2);
  });

  it('knows that a power wins from any chip on the third row', () => {
    const position = diagram('. .. ..Y ...Y ....y r.....', {}, steady);
    expect(new Search({ ...position, styles }).chanceBeforeDeal(fieldOf(position.chips), RED, [])).toBe(1);
  });
});

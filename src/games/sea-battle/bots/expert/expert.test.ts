import { describe, expect, test } from 'vitest';
import { botPlayer } from '../../../../core/bots/bot.ts';
import { estimate } from '../../../../core/bots/statistics.ts';
import { Match } from '../../../../core/match/match.ts';
import { seedFromText } from '../../../../core/match/seed.ts';
import { playOut } from '../../../../core/match/session.ts';
import { cellsOf } from '../../../../core/rules/grid.ts';
import { fastRandom } from '../../../../core/rules/random.ts';
import { loadKernel } from '../../kernel/kernel.ts';
import { shotsFrom, smallBoard } from '../../odds/brute-force.ts';
import { berthNumber } from '../../odds/clues.ts';
import { presets } from '../../options.ts';
import { randomFleet } from '../../random-fleet.ts';
import { seaBattle } from '../../rules.ts';
import { answerShot, shipsAfloat } from '../../shots.ts';
import { expert } from './expert.ts';
import { likingsOf } from './habits.ts';
import { inSmallestNet, smallestLattice } from './nets.ts';
import { hideFleet } from './placing.ts';
import { densestCell } from './shooting.ts';

const kernel = await loadKernel();
const random = fastRandom('expert');
const { classic } = presets;
const times = (length, make) => Array.from({ length }, (_, index) => make(index));

function shoot(options, shots, thinking = {}) {
  const view = { options, laid: [true, true], fleets: [null, null], shots: [shots, []] };
  return expert.chooseMove({ seat: 0, options, view, history: [] }, { random, ms: 2, ...thinking });
}

async function shotsToSink(fleet, shooter) {
  const shots = [];
  while (shipsAfloat(classic, shots).length > 0) shots.push(answerShot(fleet, shots, await shooter(shots)));
  return shots.length;
}

const meanOf = async (samples) => estimate(await Promise.all(samples)).mean;

describe('shooting', () => {
  test.each([
    ...Object.entries(presets),
    ['a full board', smallBoard([6, 6, 6, 6, 3, 3, 2, 2, 1, 1])],
    ['a crowded board', smallBoard([4, 4, 3, 3, 3, 2, 2, 1, 1], false, 8)],
    ['one boat', smallBoard([1])],
    ['the largest board', smallBoard([8, 7, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1], true, 16)],
  ])('plays %s to the end, and the same way for the same seed', async (_, options) => {
    const play = () => {
      const player = botPlayer(seaBattle, expert, { random: fastRandom(1), ms: 1 });
      return playOut(Match.start(seaBattle, options, seedFromText('1')), [player, player]);
    };
    const match = await play();
    expect(match.outcome.by).toBe('rules');
    expect((await play()).log()).toEqual(match.log());
  });

  test.each([5, 200])('varies its opening at %i ms', async (ms) => {
    const openings = new Set();
    for (let game = 0; game < 12; game++) {
      const shots = [];
      while (shots.length < 3) shots.push({ cell: await shoot(classic, shots, { ms }), answer: 'miss' });
      openings.add(shots.map(({ cell }) => cell).join());
    }
    expect(openings.size).toBeGreaterThan(7);
  });

  test('goes back to a hit that a wreck does not explain', async () => {
    // The destroyer is a1–b1, so a2 belongs to a ship that is still afloat.
    expect(await shoot(classic, shotsFrom('a1x b1#4 a2x b2', classic))).toBe(20);
  });
});

describe('nets', () => {
  const roomOf = (...rows) => [...rows.join('')].map((mark) => mark !== '.');
  const drawn = (net) =>
    net
      .map((isIn) => (isIn ? '#' : '.'))
      .join('')
      .match(/.{6}/g);

  test('the smallest net changes colour between pockets', () => {
    const room = roomOf('ooo...', '......', '.ooo..', '....o.', '....o.', '......');
    expect(drawn(inSmallestNet(room, 6))).toEqual([
      '.#....',
      '......',
      '..#...',
      '....#.',
      '....#.',
      '......',
    ]);
  });

  test('a lattice crosses every berth, on the diagonals with the least left to try', () => {
    const room = cellsOf({ shape: 'square', columns: 6, rows: 6 }).map((cell) => ![0, 8].includes(cell));
    expect(drawn(smallestLattice(room, 6, 3))).toEqual([
      '#..#..',
      '..#..#',
      '.#..#.',
      '#..#..',
      '..#..#',
      '.#..#.',
    ]);
  });
});

test('its fleets take the density shooter longer than random ones', async () => {
  const density = (shots) => densestCell(kernel, { options: classic, shots }, random);
  const hidden = await meanOf(times(80, () => shotsToSink(hideFleet(kernel, classic, 5, random), density)));
  const uniform = await meanOf(times(80, () => shotsToSink(randomFleet(classic, random), density)));
  expect(hidden).toBeGreaterThan(uniform + 2);
});

describe('learning', () => {
  const fleetFrom = (written) => seaBattle.parseMove(written, classic).value;
  const onTheEdge = [
    'a1-e1 j2-j5 a3-a5 c10-e10 i10-j10',
    'f10-j10 a5-a8 b1-d1 j1-j3 g1-h1',
    'a2-a6 d1-g1 j6-j8 a10-c10 f10-g10',
    'j4-j8 b10-e10 h1-j1 a7-a9 a1-a2',
  ].map(fleetFrom);
  const pastOf = (fleets, options = classic) =>
    fleets.map((fleet) => ({ seat: 1, options, view: { fleets: [randomFleet(options, random), fleet] } }));

  test('sinks a new fleet on the edge sooner after three others', async () => {
    const pastGames = pastOf(onTheEdge.slice(1));
    const meanWith = (thinking) =>
      meanOf(times(8, () => shotsToSink(onTheEdge[0], (shots) => shoot(classic, shots, thinking))));
    expect(await meanWith({ pastGames })).toBeLessThan((await meanWith({})) - 10);
  });

  test('remembers a fleet that is laid again and again, and forgets it with the games', async () => {
    const fleet = fleetFrom('b2-f2 h4-h7 b5-b7 d9-f9 e5-e6');
    const pastGames = pastOf([fleet, fleet, fleet]);
    expect(await shotsToSink(fleet, (shots) => shoot(classic, shots, { pastGames }))).toBeLessThan(21);
    expect(await shotsToSink(fleet, (shots) => shoot(classic, shots))).toBeGreaterThan(25);
  });

  test('learns nothing from a hunt, and brings no habits to one', () => {
    const pastGames = pastOf(onTheEdge);
    expect(likingsOf(kernel, classic, pastGames)).toBeDefined();
    expect(likingsOf(kernel, classic, pastOf(onTheEdge, presets.hunt))).toBeUndefined();
    expect(likingsOf(kernel, presets.hunt, pastGames)).toBeUndefined();
  });

  test('rules no berth out', () => {
    const likings = likingsOf(kernel, classic, pastOf(times(40, () => onTheEdge[0])));
    expect(likings.get(2)[berthNumber([44, 45], 10)]).toBeGreaterThan(0.01);
  });

  test('seldom sees a habit in random fleets', () => {
    const learned = times(30, () =>
      likingsOf(kernel, classic, pastOf(times(10, () => randomFleet(classic, random)))),
    );
    expect(learned.filter(Boolean).length).toBeLessThan(8);
  });

  test('passes over games on another board, and those that ended before the fleet was laid', () => {
    const small = smallBoard([3, 2]);
    const past = [
      ...pastOf(
        times(5, () => [
          [0, 1, 2],
          [4, 5],
        ]),
        small,
      ),
      ...pastOf([null]),
    ];
    expect(likingsOf(kernel, classic, past)).toBeUndefined();
  });
});

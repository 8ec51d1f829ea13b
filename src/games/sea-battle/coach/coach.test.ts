import { describe, expect, test } from 'vitest';
import { estimate } from '../../../core/bots/statistics.ts';
import { cellName, cellsOf } from '../../../core/rules/grid.ts';
import { fastRandom, pick, shuffled } from '../../../core/rules/random.ts';
import { say } from '../../../core/wording/messages.ts';
import { seaBattleEntry } from '../../sea-battle.ts';
import { beginner } from '../bots/beginner.ts';
import { expert } from '../bots/expert/expert.ts';
import { agreeingFleets, firedAt, shotsFrom, smallBoard } from '../odds/brute-force.ts';
import { gridOf, presets } from '../options.ts';
import { randomFleet } from '../random-fleet.ts';
import { answerShot, openCells, shipsAfloat } from '../shots.ts';
import { coach } from './coach.ts';
import { accountOf } from './figures.ts';

const en = await seaBattleEntry.coach.text.en();
const fr = await seaBattleEntry.coach.text.fr();

const random = fastRandom('coach');
const thinking = { random, ms: 20 };
const { classic } = presets;

function turnAfter(options, shots, seat = 0, enemyShots = []) {
  const bySeat = seat === 0 ? [shots, enemyShots] : [enemyShots, shots];
  const view = {
    options,
    laid: [true, true],
    fleets: [null, null],
    shots: bySeat,
    shooter: seat,
    handovers: 0,
  };
  return { seat, options, view, history: [] };
}

function judgeLast(options, shots, ms = 20, seat = 0, enemyShots = []) {
  const turn = turnAfter(options, shots.slice(0, -1), seat, enemyShots);
  const after = { ...turnAfter(options, shots, seat, enemyShots).view, shooter: 1 - seat };
  return coach.judge({ turn, move: shots.at(-1).cell, events: [], after }, { random, ms });
}

const judge = (written, options = classic) => judgeLast(options, shotsFrom(written, options));
const hint = (written, options = classic) =>
  coach.hint(turnAfter(options, shotsFrom(written, options)), thinking);

describe('a hint', () => {
  test.each([
    ['', /^[ef][56]$/, /^[EF][56] has the best chance of a hit on the board: an estimated 21%\.$/],
    ['a1x b1', /^a2$/, /^A2 is next to the hit on A1|^Every fleet that fits/],
    ['e5x', /^(f5|e6)$/, /is next to the hit on E5/],
    ['b5x c5x', /^d5$/, /^D5 continues a line of hits/],
  ])('after “%s”', async (written, move, sentence) => {
    const advice = await hint(written);
    expect(advice.move).toMatch(move);
    expect(say(en.reasons, advice.reason, classic)).toMatch(sentence);
  });

  test('calls a hit sure when every fleet has it', async () => {
    expect(await hint('a1x b1', smallBoard([3, 2]))).toMatchObject({
      move: 'a2',
      reason: { code: 'sure-hit' },
    });
  });

  test('has an area that holds the cell without giving it away', async () => {
    const options = smallBoard([2], true, 10);
    const hints = await Promise.all(Array.from({ length: 20 }, () => hint('e5x d5 f5 e4', options)));
    for (const { area, cells } of hints) {
      expect(area).toHaveLength(16);
      expect(area).toContain(cells[0]);
    }
    expect(new Set(hints.map(({ area }) => area[0])).size).toBeGreaterThan(5);
  });

  test('is not given for laying a fleet, which is not graded either', async () => {
    const turn = turnAfter(classic, []);
    const laying = { ...turn, view: { ...turn.view, laid: [false, false] } };
    const move = randomFleet(classic, random);
    expect(await coach.hint(laying, thinking)).toBeUndefined();
    expect(await coach.judge({ turn: laying, move, events: [], after: turn.view }, thinking)).toBeUndefined();
  });
});

describe('a judgement', () => {
  test.each([
    ['e5', classic, 'best', 'best-odds'],
    ['a1', classic, 'inaccuracy', 'longer-odds'],
    ['e5x j10', classic, 'mistake', 'left-wounded'],
    ['a5x b5x j10', classic, 'blunder', 'left-wounded'],
    ['a5x b5x b6', classic, 'mistake', 'off-the-line'],
    ['b1 a2 a1', classic, 'mistake', 'gap-too-small'],
    ['a1x b1#4 c1', presets['no-touch'], 'mistake', 'beside-wreck'],
    ['c3x f6', smallBoard([3]), 'mistake', 'no-fleet-fits'],
  ])('of the last shot of “%s”', async (written, options, grade, code) => {
    const judgement = await judge(written, options);
    expect(judgement).toMatchObject({ grade, reason: { code } });
    for (const text of [en, fr]) {
      expect(say(text.reasons, judgement.reason, options)).toContain(written.match(/\w+$/)[0].toUpperCase());
    }
  });

  test('is the same whether the shot hit or missed, but for the luck', async () => {
    const options = smallBoard([3, 2]);
    const [miss, hit] = [await judge('c3 a1', options), await judge('c3 a1x', options)];
    expect(hit).toMatchObject({ loss: miss.loss, grade: miss.grade, marks: { values: miss.marks.values } });
    expect(hit.luck - miss.luck).toBeCloseTo(1, 12);
    expect(hit.evaluation).toBeGreaterThan(miss.evaluation);
  });

  test('gives figures and reasons that hold when every fleet is tried', async () => {
    const codes = new Set();
    for (let trial = 0; trial < 150; trial++) {
      const options = smallBoard([4, 3], trial % 2 === 0);
      const fleet = randomFleet(options, random);
      const earlier = firedAt(
        fleet,
        shuffled(cellsOf(gridOf(options)), random).slice(0, 3 + random.below(16)),
      );
      if (shipsAfloat(options, earlier).length === 0) continue;
      const fleets = agreeingFleets(options, earlier);
      const chanceOn = (cell) => fleets.filter((ships) => ships.flat().includes(cell)).length / fleets.length;
      const open = openCells(options, earlier);
      const bestChance = Math.max(...open.map(chanceOn));
      const cell = pick(trial % 3 ? open : open.filter((other) => chanceOn(other) === bestChance), random);
      const { reason, loss, exact, marks, best } = await judgeLast(options, [
        ...earlier,
        answerShot(fleet, earlier, cell),
      ]);
      const isHit = (other) => earlier.some((shot) => shot.cell === other && shot.answer === 'hit');
      const isBeside = (a, b) => Math.hypot((a % 6) - (b % 6), Math.floor(a / 6) - Math.floor(b / 6)) === 1;
      const endsLine = (end) =>
        earlier.some(({ cell: next }) => isBeside(end, next) && isHit(next) && isHit(2 * next - end));
      const claims = {
        'sure-hit': () => chanceOn(cell) === 1,
        'extends-line': () => endsLine(cell),
        'beside-hit': () => isHit(reason.hit) && isBeside(reason.hit, cell),
        'best-odds': () => chanceOn(cell) === bestChance,
        'beside-wreck': () => chanceOn(cell) === 0 && !options.touching,
        'gap-too-small': () => chanceOn(cell) === 0 && reason.gap < reason.length,
        'no-fleet-fits': () => chanceOn(cell) === 0,
        'left-wounded': () => isHit(reason.hit) && isBeside(reason.hit, reason.best),
        'off-the-line': () => endsLine(reason.best),
        'far-sighted': () => chanceOn(cell) > 0 && chanceOn(cell) < bestChance,
        'longer-odds': () => chanceOn(cell) < chanceOn(reason.best),
      };
      expect(claims[reason.code](), reason.code).toBe(true);
      expect([exact, reason.chance, chanceOn(marks.best[0])]).toEqual([true, chanceOn(cell), bestChance]);
      expect(loss).toBeCloseTo(bestChance - chanceOn(cell), 12);
      expect(best).toBe(cellName(gridOf(options), marks.best[0]));
      expect(marks.values.map((value) => value.cell)).toEqual(open);
      for (const { cell: other, heat } of marks.values)
        expect(heat * bestChance).toBeCloseTo(chanceOn(other), 12);
      codes.add(reason.code);
    }
    expect(codes.size).toBeGreaterThanOrEqual(8);
  });

  test('maps the odds for either side, and stands at 0 or 1 once the game is won', async () => {
    const options = smallBoard([2]);
    const shots = shotsFrom('a1x b1#0', options);
    expect(await judgeLast(options, shots, 5, 0)).toMatchObject({ evaluation: 1, marks: { seat: 0 } });
    const { evaluation, marks } = await judgeLast(options, shots, 5, 1);
    expect([evaluation, marks.seat]).toEqual([0, 1]);
    expect(marks.values.filter(({ label }) => label !== '0')).toEqual(
      [1, 6].map((cell) => ({ cell, label: '50', heat: 1 })),
    );
  });

  test('has the side to move win when neither can miss', async () => {
    const options = smallBoard([2]);
    const shots = shotsFrom('a1x b1', options);
    expect((await judgeLast(options, shots, 5, 0, shots)).evaluation).toBe(0);
    expect((await judgeLast(options, shots, 5, 1, shots)).evaluation).toBe(1);
  });
});

describe('a whole game', () => {
  async function accountsOf(bot, games) {
    const options = smallBoard([4, 3, 2], true, 7);
    const accounts = [];
    for (let game = 0; game < games; game++) {
      const fleet = randomFleet(options, random);
      const [shots, judgements] = [[], []];
      while (shipsAfloat(options, shots).length > 0) {
        shots.push(
          answerShot(fleet, shots, await bot.chooseMove(turnAfter(options, shots), { random, ms: 1 })),
        );
        judgements.push(await judgeLast(options, shots, 1));
      }
      accounts.push({ ...accountOf(judgements), judgements });
    }
    return accounts;
  }

  test('has no luck on average, and shows more skill for the expert than for the beginner', async () => {
    const [strong, weak] = [await accountsOf(expert, 40), await accountsOf(beginner, 20)];
    for (const accounts of [strong, weak]) {
      const { mean, stderr } = estimate(accounts.map(({ luck }) => luck));
      expect(Math.abs(mean)).toBeLessThan(3 * stderr);
      expect(accounts.every(({ hits }) => hits === 9)).toBe(true);
    }
    expect(Math.min(...strong.map(({ skill }) => skill))).toBeGreaterThan(
      Math.max(...weak.map(({ skill }) => skill)),
    );
  });

  test('does not fault the expert for giving up odds to hunt the smallest ship', async () => {
    const judgements = (await accountsOf(expert, 15)).flatMap((account) => account.judgements);
    const farSighted = judgements.filter(({ reason }) => reason.code === 'far-sighted');
    expect(Math.max(...farSighted.map(({ loss }) => loss))).toBeGreaterThan(0.08);
    expect(farSighted.every(({ grade }) => grade === 'good')).toBe(true);
  });

  test('is summed up as skill and luck', () => {
    const judgements = [
      { loss: 0.25, luck: 0.75, reason: { chance: 0.25 } },
      { loss: 0, luck: 0.25, reason: { chance: 0.75 } },
    ];
    expect(en.summary(judgements)).toEqual([
      'Skill: 80%. The cells chosen were worth 1.0 hits, and the best on offer 1.3.',
      'Luck: 2 hits, 1.0 more than those odds promised.',
    ]);
    expect(fr.summary(judgements).map((line) => line.replace(/\s/g, ' '))).toEqual([
      'Adresse : 80 %. Les cases choisies valaient 1,0 tir au but, et les meilleures 1,3.',
      'Chance : 2 tirs au but, soit 1,0 de plus que ce que ces cases promettaient.',
    ]);
    expect(en.summary([])).toEqual([]);
  });
});

describe('the graph of a hunt', () => {
  const fleet = randomFleet(presets.hunt, fastRandom('graph'));
  const hits = fleet.flat();
  const water = cellsOf(gridOf(classic)).filter((cell) => !hits.includes(cell));
  const standing = async (cells) => (await judgeLast(presets.hunt, firedAt(fleet, cells))).evaluation;

  test('starts near even, and rises with a hit', async () => {
    const [missed, hit] = [await standing([water[0]]), await standing([hits[0]])];
    expect(missed).toBeGreaterThan(0.4);
    expect(missed).toBeLessThan(0.55);
    expect(hit).toBeGreaterThan(missed);
  });

  test('ends certain, on either side of the expert’s average', async () => {
    expect(await standing([...water.slice(0, 25), ...hits])).toBe(1);
    expect(await standing([...water.slice(0, 30), ...hits])).toBe(0);
  });
});

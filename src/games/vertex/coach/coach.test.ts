import { describe, expect, it } from 'vitest';
import { botPlayer } from '../../../core/bots/bot.ts';
import { turnOf } from '../../../core/match/player.ts';
import { playOut } from '../../../core/match/session.ts';
import { sightAt } from '../../../core/match/sight.ts';
import { fastRandom } from '../../../core/rules/random.ts';
import { unwrap } from '../../../core/rules/result.ts';
import { startMatch } from '../../../testing/play.ts';
import { vertexEntry } from '../../vertex.ts';
import { RED } from '../board.ts';
import { beginner, casual } from '../bots/by-habit.ts';
import { diagram } from '../diagram.ts';
import { vertex } from '../rules.ts';
import { possibleDeals } from '../search/deals.ts';
import { coach } from './coach.ts';
import { reasonsFor } from './reasons.ts';

const en = await vertexEntry.coach.text.en();
const fr = await vertexEntry.coach.text.fr();

const thinking = () => ({ random: fastRandom(1), ms: 50 });
const move = (text) => unwrap(vertex.parseMove(text));
const cell = (text) => move(text).vertex;
const turnAt = (view) => ({ view, seat: view.mover, options: vertex.presets.classic, history: [] });
const hand = (plain, wild = 0) => ({ hand: { plain, wild } });

function judge(view, text) {
  const { state, events } = unwrap(vertex.play(view, move(text), view.mover, fastRandom(1)));
  return coach.judge({ turn: turnAt(view), move: move(text), events, after: state }, thinking());
}

const race = `
        .
       . .
      . . .
     . . . Y
    . . . . Y
   . . P . . Y
  R P . . . . Y`;

describe('reasons', () => {
  it.each([
    ['. .. R.Y', 'a2 a1', { code: 'wins', chips: 2 }],
    [race, 'b7', { code: 'takes-power' }],
    [race, '*c3', { code: 'leaps', needed: 2 }],
    [race, 'a6', { code: 'climbs', needed: 5 }],
    [race, 'a6 b6 c6', { code: 'reaches-power', power: cell('c6') }],
    ['. .. RR. ...Y', 'c3', { code: 'walls-off' }],
    ['. .. ... R... ....Y', '*d4', { code: 'blocks', extra: 1 }],
    ['. .. ... R... R.... R....y', 'b6', { code: 'holds-back' }],
    ['. .. ... R... R.... R.P..Y', 'b6', { code: 'nears-power', power: cell('c6') }],
  ])('in %s, %s is %o', (drawing, line, expected) => {
    const moves = line.split(' ').map(move);
    const [reason] = reasonsFor(diagram(drawing, hand(3, 1)), moves);
    expect(reason).toEqual({ ...expected, vertex: moves[0].vertex });
    for (const text of [en, fr]) expect(text.reasons[reason.code](reason)).toMatch(/[A-J]\d/);
  });

  it('invents none for a move that does nothing', () => {
    expect(reasonsFor(diagram('. .. ... R... R.... R....Y'), [move('b6')])).toEqual([]);
  });
});

describe('the coach', () => {
  it('hints at a win with its reason, inside a larger area', async () => {
    const hint = await coach.hint(turnAt(diagram('. .. ..Y .... R....', hand(1, 1))), thinking());
    expect(hint).toMatchObject({ move: '*b2', cells: [cell('b2')], reason: { code: 'wins', chips: 2 } });
    expect(hint.area).toContain(cell('b2'));
    expect(hint.area.length).toBeGreaterThan(3);
  });

  it('counts a missed win as the whole of the chance that it gives away', async () => {
    const judgement = await judge(diagram('. RY R..'), 'b3');
    expect(judgement).toMatchObject({ best: 'a1', loss: 100, grade: 'blunder', evaluation: 0 });
    expect(judgement.reason.code).toBe('wins');
  });

  it('knows the exact odds of a last dash', async () => {
    // After a2, Red wins unless Yellow is dealt three chips or more.
    const judgement = await judge(diagram('. .. R.. ...Y'), 'a2');
    expect(judgement.loss).toBe(0);
    expect(judgement.evaluation).toBeCloseTo((100 * 38) / 60, 6);
  });

  it('judges a move without the deal that follows it, and finds no luck on average', async () => {
    const view = diagram(race);
    const { state, events } = unwrap(vertex.play(view, move('a6'), RED, fastRandom(1)));
    const losses = new Set();
    let meanLuck = 0;
    for (const { hand: dealt, chance } of possibleDeals(view, 0)) {
      const decision = { turn: turnAt(view), move: move('a6'), events, after: { ...state, hand: dealt } };
      const { loss, luck } = await coach.judge(decision, thinking());
      losses.add(loss);
      meanLuck += chance * luck;
    }
    expect(losses.size).toBe(1);
    expect(Math.abs(meanLuck)).toBeLessThan(2);
  });

  it.each([
    ['duel', '1'],
    ['duel', '2'],
    ['duel', '3'],
    ['summit', '1'],
    ['summit', '2'],
  ])('accounts for the result of %s game %s by deals and decisions', async (preset, seed) => {
    const players = [casual, beginner].map((bot) => botPlayer(vertex, bot, thinking()));
    const match = await playOut(startMatch(vertex, { preset, seed }), players);
    const bySeat = [[], []];
    for (const [depth, { seat, move, events, state }] of match.steps().entries()) {
      const turn = turnOf(sightAt(match, seat, depth), seat, match.options);
      bySeat[seat].push(await coach.judge({ turn, move, events, after: state }, thinking()));
    }
    const sum = (seat, key) => bySeat[seat].reduce((total, judgement) => total + (judgement[key] ?? 0), 0);
    const explained = sum(0, 'luck') - sum(1, 'luck') - sum(0, 'loss') + sum(1, 'loss');
    const result = match.outcome.winner === RED ? 100 : 0;
    expect(Math.abs(bySeat[0][0].evaluation + explained - result)).toBeLessThan(3);
    expect(en.summary(...bySeat)[0]).toMatch(/^Luck of the deals.*: [−+]\d+ \(own hands/);
  });

  it('tells both sides the same luck, Red’s opening hand included', () => {
    const [red, yellow] = [[{ openingLuck: 9, luck: -2, loss: 0 }], [{ luck: 4, loss: 0 }]];
    expect([en.summary(red, yellow)[0], en.summary(yellow, red)[0]]).toEqual([
      expect.stringContaining('+3 (own hands +5, the opponent’s −2)'),
      expect.stringContaining('−3 (own hands +2, the opponent’s −5)'),
    ]);
  });
});

describe('the coach in summit', () => {
  const summit = (drawing, plain, wild) => diagram(drawing, hand(plain, wild), vertex.presets.summit);
  const standOff = '. .. ... .... .R... .r..y. .R...Y. .R....Y. RR.....YY R........Y';
  const corner = '. .. ... .... ..... ...... ....... YY...... ry....... R.Y......Y';

  it.each([
    [standOff, 'b10 *c10', { code: 'out-of-reach' }],
    [standOff, 'b4 *c10', { code: 'even-odds' }],
    [corner, '*d10 e10', { code: 'makes-room', room: 36 }],
    ['. .. ... .... ..... ...... ....... YYY..... ryY...... R.YY.....Y', '*b10', { code: 'sheds', chips: 1 }],
    [
      '. .. ... .... ..... ...... ....... ......R. .......r. R......R.y',
      '*i9 i10',
      { code: 'squeezes', room: 0 },
    ],
  ])('in %s, %s is %o', (drawing, line, expected) => {
    const moves = line.split(' ').map(move);
    const [reason] = reasonsFor(summit(drawing, 1, 1), moves);
    expect(reason).toEqual({ ...expected, vertex: moves[0].vertex });
    for (const text of [en, fr]) expect(text.reasons[reason.code](reason)).toMatch(/[A-J]\d/);
  });

  it('faults a climb into the other side’s reach, and says why', async () => {
    const { grade, evaluation, reason } = await judge(summit(standOff, 1, 0), 'b4');
    expect(['mistake', 'blunder']).toContain(grade);
    // Half of Yellow's hands win at once.
    expect(evaluation).toBeLessThan(50);
    expect(reason.code).toBe('out-of-reach');
  });

  it('counts the hand that wins as luck, and the one that does not as bad luck', async () => {
    const view = summit(standOff, 1, 0);
    const { state, events } = unwrap(vertex.play(view, move('b4'), RED, fastRandom(1)));
    const lucks = [];
    for (const { hand: dealt } of possibleDeals(view, 1)) {
      const decision = { turn: turnAt(view), move: move('b4'), events, after: { ...state, hand: dealt } };
      lucks.push((await coach.judge(decision, thinking())).luck);
    }
    expect(lucks[1]).toBeLessThan(-20);
    expect(Math.abs(lucks[0] + lucks[1]) / 2).toBeLessThan(4);
  });
});

import { type Game, opponent, type Played, type Seat } from '../../core/rules/game.ts';
import type { Cell } from '../../core/rules/grid.ts';
import { itemAt, ok, type Result, refuse } from '../../core/rules/result.ts';
import { checkFleet, type Fleet } from './fleet.ts';
import { imagineFleet } from './imagined-fleet.ts';
import { formatMove, type NotationRefusal, parseMove } from './notation.ts';
import { optionsSchema, presets, type SeaBattleOptions } from './options.ts';
import { packFleet } from './packing.ts';
import { randomFleet } from './random-fleet.ts';
import { answerShot, hitsOf, openCells, ruledOut, type Shot, shipsAfloat } from './shots.ts';

export interface Battle {
  readonly options: SeaBattleOptions;
  /** By seat; null until it is laid. A hunter has no ships, and the dealt fleet is that of seat 1, which never moves. */
  readonly fleets: readonly (Fleet | null)[];
  /** The shots that each seat has fired, oldest first. */
  readonly shots: readonly (readonly Shot[])[];
  /** Who fires next, once both fleets are laid. */
  readonly shooter: Seat;
  /** How often the turn has passed from one side to the other. */
  readonly handovers: number;
}

/** Here a fleet is also null where the viewer may not see it. */
export interface BattleView extends Battle {
  readonly laid: readonly boolean[];
}

export type SeaBattleEvent =
  | { readonly code: 'fleet-laid' | 'opens-fire'; readonly seat: Seat }
  | { readonly code: 'fired'; readonly seat: Seat; readonly shot: Shot };

export type SeaBattleRefusal =
  | NotationRefusal
  | { readonly code: 'already-shot' | 'ruled-out'; readonly cell: Cell }
  | { readonly code: 'lay-fleet-first' | 'fleet-is-laid' | 'fleet-cannot-fit' | 'fleet-too-crowded' }
  | { readonly code: 'no-target' }
  | { readonly code: 'longer-than-board'; readonly name: string };

export interface SeaBattle {
  options: SeaBattleOptions;
  state: Battle;
  view: BattleView;
  /** A shot, or a whole fleet. */
  move: Cell | Fleet;
  event: SeaBattleEvent;
  refusal: SeaBattleRefusal;
}

type Attempt = Result<Played<SeaBattle>, SeaBattleRefusal>;

const seats: readonly Seat[] = [0, 1];

export const seaBattle: Game<SeaBattle> = {
  id: 'sea-battle',
  version: 1,
  presets,
  optionsSchema,
  seats: ({ hunt }) => (hunt ? 1 : 2),

  checkOptions(options) {
    const giant = options.ships.find(({ length }) => length > options.size);
    if (giant) return { code: 'longer-than-board', name: giant.name };
    const packed = packFleet(options);
    if (packed === 'impossible') return { code: 'fleet-cannot-fit' };
    return packed === 'undecided' ? { code: 'fleet-too-crowded' } : undefined;
  },

  setUp(options, random) {
    const start = { options, fleets: [null, null], shots: [[], []], shooter: 0, handovers: 0 };
    if (options.hunt) return { ...start, fleets: [[], randomFleet(options, random)] };
    return { ...start, shooter: options.firstShot === 'random' ? random.below(2) : options.firstShot };
  },

  toMove({ fleets, shooter }) {
    const stillLaying = seats.filter((seat) => !fleets[seat]);
    return stillLaying.length > 0 ? stillLaying : [shooter];
  },

  legalMoves: (view, seat) => (view.laid[seat] ? openCells(view.options, shotsBy(view, seat)) : []),
  randomMove: ({ options }, _, random) => randomFleet(options, random),
  play: (battle, move, seat) =>
    typeof move === 'number' ? fire(battle, move, seat) : lay(battle, move, seat),
  isSecret: (move) => typeof move !== 'number',

  outcome(battle) {
    const winner = seats.find((seat) => shipsAfloat(battle.options, shotsBy(battle, seat)).length === 0);
    return winner === undefined ? null : { winner };
  },

  scores: (view) =>
    view.options.hunt ? [shotsBy(view, 0).length] : view.shots.map((fired) => hitsOf(fired).length),
  lowerScoreIsBetterIn: ({ hunt }) => hunt === true,

  view: ({ options, fleets, shots, shooter, handovers }, viewer) => ({
    options,
    laid: fleets.map((fleet) => fleet !== null),
    fleets: fleets.map((fleet, seat) => (viewer === seat || viewer === 'hindsight' ? fleet : null)),
    shots,
    shooter,
    handovers,
  }),

  sample({ laid, ...known }, seat, random) {
    const enemy = opponent(seat);
    const imagined = laid[enemy] ? imagineFleet(known.options, shotsBy(known, seat), random) : null;
    return { ...known, fleets: known.fleets.with(enemy, imagined) };
  },

  formatMove: (move, options) => formatMove(move, options, 1),
  parseMove: (text, options) => parseMove(text, options, 1),
  typed: {
    formatMove: (move, options) => formatMove(move, options, options.firstRow),
    parseMove: (text, options) => parseMove(text, options, options.firstRow),
  },
};

export function shotsBy({ shots }: Battle, seat: Seat): readonly Shot[] {
  return itemAt(shots, seat);
}

/** Counted from 1. In one turn each side has its go. */
export function turnNumber({ handovers }: Battle): number {
  return 1 + Math.floor(handovers / 2);
}

function lay(battle: Battle, fleet: Fleet, seat: Seat): Attempt {
  if (battle.fleets[seat]) return refuse({ code: 'fleet-is-laid' });
  const refusal = checkFleet(battle.options, fleet);
  if (refusal) return refuse(refusal);

  const events: SeaBattleEvent[] = [{ code: 'fleet-laid', seat }];
  if (battle.fleets[opponent(seat)]) events.push({ code: 'opens-fire', seat: battle.shooter });
  return ok({ state: { ...battle, fleets: battle.fleets.with(seat, fleet) }, events });
}

function fire(battle: Battle, cell: Cell, seat: Seat): Attempt {
  const { options } = battle;
  const target = battle.fleets[opponent(seat)];
  const earlier = shotsBy(battle, seat);
  if (!battle.fleets[seat] || !target) return refuse({ code: 'lay-fleet-first' });
  if (earlier.some((shot) => shot.cell === cell)) return refuse({ code: 'already-shot', cell });
  if (ruledOut(options, earlier).has(cell)) return refuse({ code: 'ruled-out', cell });

  const shot = answerShot(target, earlier, cell);
  const fired = { ...battle, shots: battle.shots.with(seat, [...earlier, shot]) };
  const keepsTurn =
    options.hunt || (shot.answer !== 'miss' && (options.extraShot || seaBattle.outcome(fired)));
  const state = keepsTurn ? fired : { ...fired, shooter: opponent(seat), handovers: battle.handovers + 1 };
  return ok({ state, events: [{ code: 'fired', seat, shot }], revealed: true });
}

import { anyLegalMove } from '../core/bot.ts';
import type { Game, GameTypes } from '../core/game.ts';
import type { Match } from '../core/match.ts';
import { fastRandom, pick } from '../core/random.ts';
import { unwrap } from '../core/result.ts';
import { deepFreeze, demand, describeFault, withoutAmbientChance } from './guards.ts';
import { type Start, startMatch, tryMove } from './play.ts';
import { checkMoveList, checkNonsense, checkNotation, checkPlainData, checkReplay } from './rule-checks.ts';
import { checkResampling, checkSecretMove } from './secrecy-checks.ts';

export interface ConformanceSettings<T extends GameTypes> extends Start<T> {
  /** Random games for each preset. */
  readonly games?: number;
  /** A random game longer than this counts as never ending. */
  readonly maxMoves?: number;
}

/** Moves that a game against the clock gets before its time is declared up. */
const TIMED_MOVES = 20;
const MOVES_SHOWN = 60;

/**
 * Plays seeded random games of every preset (or of the one named), checking the kit's promises at each move.
 * Throws an error that gives the broken promise, the seed and the shortest game that shows it.
 */
export function checkConformance<T extends GameTypes>(
  game: Game<T>,
  settings: ConformanceSettings<T> = {},
): void {
  const { games = 8, maxMoves = 2000, seed: firstSeed = 'conformance' } = settings;
  for (const preset of settings.preset ? [settings.preset] : Object.keys(game.presets)) {
    const candidates = new Set<string>();
    const failures: { seed: string; moves: string[]; fault: unknown }[] = [];
    for (let index = 0; index < games; index++) {
      const seed = index === 0 ? firstSeed : `${firstSeed}-${index}`;
      const moves: string[] = [];
      try {
        withoutAmbientChance(() =>
          probe(startMatch(game, { ...settings, preset, seed }), moves, candidates, maxMoves),
        );
      } catch (fault) {
        failures.push({ seed, moves, fault });
      }
    }
    const [shortest] = failures.sort((first, second) => first.moves.length - second.moves.length);
    if (!shortest) continue;
    const { seed, moves, fault } = shortest;
    const shown = moves.slice(0, MOVES_SHOWN).join(', ') + (moves.length > MOVES_SHOWN ? ', …' : '');
    throw new Error(
      `${describeFault(fault)}\nGame ${game.id}, preset ${preset}, seed “${seed}”, after ${moves.length} moves: ${shown}`,
      { cause: fault },
    );
  }
}

/** One random game. Its moves are noted in `moves` as they are made, so that a failure can show them. */
function probe<T extends GameTypes>(
  start: Match<T>,
  moves: string[],
  candidates: Set<string>,
  maxMoves: number,
): void {
  const { game, options } = start;
  const random = fastRandom(start.seed);
  const timeLimit = game.timeLimit?.(options);
  let match = start;
  checkNonsense(match);
  while (!match.outcome) {
    deepFreeze(match.state);
    demand(moves.length < maxMoves, () => `The game never ends: it is still going after ${maxMoves} moves.`);
    demand(match.toMove.length > 0, () => 'The game is stuck: nobody is to move, and `outcome` is null.');
    const seat = pick(match.toMove, random);
    if (timeLimit !== undefined && moves.length === TIMED_MOVES) {
      match = unwrap(match.append({ kind: 'timeout', seat, at: timeLimit }));
      demand(match.outcome, () => 'The game goes on after `timeUp`.');
      break;
    }
    checkPlainData(match.view(seat), 'view');
    checkMoveList(match, seat, [...candidates], random);
    const move = deepFreeze(anyLegalMove(game, match.view(seat), seat, random));
    const text = game.formatMove(move, options);
    checkNotation(match, move);
    const next = tryMove(match, text, seat);
    demand(
      next.ok,
      () => `The offered move “${text}” is refused: ${JSON.stringify(!next.ok && next.refusal)}.`,
    );
    checkPlainData(next.value.steps(match.depth)[0]?.events, 'list of events');
    checkResampling(match, seat, move, random);
    checkSecretMove(match, seat, move, random);
    match = next.value;
    moves.push(text);
    candidates.add(text);
  }
  checkPlainData(match.view('hindsight'), 'view');
  checkReplay(match);
}

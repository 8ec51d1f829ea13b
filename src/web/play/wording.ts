import type { SeenStep } from '../../core/match/sight.ts';
import type { Termination } from '../../core/match/termination.ts';
import { isByRules, terminationOf } from '../../core/match/termination.ts';
import { asTyped } from '../../core/rules/notation.ts';
import { narrate } from '../../core/wording/game-text.ts';
import type { AppMessages } from '../../messages/compiled/index.ts';
import type { Scene } from './controller.ts';
import type { LoadedGame } from './loaded-game.ts';

/** All that it takes to put a scene into words. */
export interface PlayContext {
  readonly game: LoadedGame;
  readonly options: object;
  readonly scene: Pick<Scene, 'sight' | 'seat' | 'you' | 'computer' | 'movers'>;
  readonly names: readonly string[];
  readonly text: AppMessages;
  readonly language: string;
}

const MOST_PARTS = 5;

export function scoreText(
  { game, options, language }: Pick<PlayContext, 'game' | 'options' | 'language'>,
  score: number,
): string {
  return game.text.score?.(score, options) ?? score.toLocaleString(language);
}

/** A move as people of this preset read it, shortened if it is as long as a whole route. */
export function moveText({ entry: { game } }: LoadedGame, move: string, options: object): string {
  const parts = asTyped(game, options, move).toUpperCase().split(' ');
  return (parts.length > MOST_PARTS ? [...parts.slice(0, 3), '…', parts.at(-1)] : parts).join(' ');
}

export function listing(game: LoadedGame, { move, events }: SeenStep, options: object): string {
  const plain = move === null ? game.words.secretMove : moveText(game, move, options);
  return game.text.listing?.(move, events, options) ?? plain;
}

export function narration({ game, options, scene }: PlayContext, step: SeenStep | undefined): string {
  return narrate(step?.events ?? [], game.text, { options, you: scene.you });
}

export function turnLine({ game, scene, names, text }: PlayContext): string {
  const { sight, movers, you } = scene;
  const [seat = 0, second] = movers.length > 0 ? movers : sight.toMove;
  const prompt = movers.length > 0 ? game.text.prompt?.(sight.view, seat) : undefined;
  if (seat === you) return prompt ?? text.yourTurn;
  if (second !== undefined) return game.words.bothToMove;
  return [game.words.toMove({ name: names[seat] ?? '', computer: seat === scene.computer }), prompt]
    .filter(Boolean)
    .join('. ');
}

/** The latest event that must not be missed, such as a forced pass. It stays until the player has acted. */
export function lastingNotice(context: PlayContext): string {
  const { game, scene } = context;
  const { history } = scene.sight;
  const acted = history.findLastIndex((step) => scene.you === undefined || step.seat === scene.you);
  const noticed = history
    .slice(Math.max(acted, 0))
    .flatMap((step) => step.events)
    .findLast((event) => game.text.notices?.[event.code] !== undefined);
  if (!noticed) return '';
  const past = !history.at(-1)?.events.includes(noticed);
  return narrate([noticed], game.text, { options: context.options, you: scene.you, past });
}

export function wordsFor(
  words: Partial<Record<Termination, string>>,
  termination: Termination | undefined,
): string | undefined {
  return termination && words[termination];
}

/** Whether a puzzle with no targets was solved. Undefined where its score is all there is to tell. */
export function wasSolved({ game: { entry }, scene: { sight }, names }: PlayContext): boolean | undefined {
  if (names.length > 1 || entry.targets || sight.outcome?.by !== 'rules') return undefined;
  return sight.outcome.winner === 0 || (entry.game.scores(sight.view)[0] === null ? false : undefined);
}

/** That the game has ended, before its result is shown. */
export function overLine(context: PlayContext): string {
  const words = context.game.words.result;
  const solved = wasSolved(context);
  return solved === undefined ? words.over : solved ? words.solved : words.unsolved;
}

export function verdict(context: PlayContext): string {
  const { game, scene, names } = context;
  const { sight, you, computer } = scene;
  const words = game.words.result;
  const winner = sight.outcome?.winner ?? null;
  const won =
    winner === you
      ? words.youWin
      : words.wins({ name: names[winner ?? 0] ?? '', computer: winner === computer });
  const result = names.length === 1 ? overLine(context) : winner === null ? words.draw : won;
  const termination = terminationOf(sight);
  const own = isByRules(termination)
    ? game.text.verdict?.(sight.view)
    : wordsFor(words.headlines, termination);
  return own || result;
}

export function positionInWords(context: PlayContext): string {
  const { game, options, scene } = context;
  const state = scene.sight.outcome ? verdict(context) : turnLine(context);
  return `${game.text.position(scene.sight.view, { options, you: scene.you })} ${state}`;
}

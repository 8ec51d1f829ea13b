import type { TryScore } from '../../../core/puzzles/targets.ts';
import type { Game } from '../../../core/rules/game.ts';
import { clockFace } from '../../../core/wording/clock-face.ts';
import type { GameText } from '../../../core/wording/game-text.ts';
import type { SavedGame } from './saved-game.ts';
import { isSolved, scoreOfTry } from './tries.ts';

export function secondsOf({ record: { log } }: SavedGame): number {
  return Math.floor((Array.isArray(log) ? Number(log.at(-1)?.at) || 0 : 0) / 1000);
}

export function scoreOrTime(game: Game, saved: SavedGame): TryScore | undefined {
  const score = scoreOfTry(game, saved);
  if (score !== undefined) return { score };
  return isSolved(saved) ? { score: secondsOf(saved), timed: true } : undefined;
}

export function tryInWords(
  { score, timed }: TryScore,
  options: object,
  own: Pick<GameText, 'score'>,
  language: string,
): string {
  return timed ? clockFace(score) : (own.score?.(score, options) ?? score.toLocaleString(language));
}

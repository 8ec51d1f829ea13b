import type { Catalogue } from '../../../catalogue/entry.ts';
import { entryFor } from '../../../catalogue/versions.ts';
import { Match } from '../../../core/match/match.ts';
import type { Game } from '../../../core/rules/game.ts';
import { chooseOptions, presetOf, readOptions } from '../../../core/rules/options.ts';
import { ok, type Result } from '../../../core/rules/result.ts';

/** A preset's name, or JSON. */
export function namedOptions({ game, options }: Match): string {
  return presetOf(game, options) ?? JSON.stringify(options);
}

/** `#/board/GAME/RULES/SEED/OPTIONS` */
export function boardLink(match: Match): string {
  const { game, seed } = match;
  return `#/board/${game.id}/${game.version}/${seed}/${encodeURIComponent(namedOptions(match))}`;
}

function readNamedOptions(game: Game, encoded: string): Result<object> | undefined {
  try {
    const named = decodeURIComponent(encoded);
    return named.startsWith('{') ? readOptions(game, JSON.parse(named)) : chooseOptions(game, named);
  } catch {
    return undefined;
  }
}

/** Reads the parts after `#/board`. Undefined for a link that is damaged. */
export function readBoardLink(
  catalogue: Catalogue,
  [id = '', rules = '', seed = '', encoded = '']: readonly string[],
): Result<Match> | undefined {
  if (!/^\d{1,9}$/.test(rules) || !/^[0-9a-f]{32}$/.test(seed) || !encoded) return undefined;
  const entry = entryFor(catalogue, { game: id, rules: Number(rules) });
  if (!entry.ok) return entry;
  const { game } = entry.value;
  const options = readNamedOptions(game, encoded);
  if (!options?.ok) return options;
  // A public seed would give away the secrets of a game between two.
  return game.seats(options.value) === 1 ? ok(Match.start(game, options.value, seed)) : undefined;
}

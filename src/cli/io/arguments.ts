import { InvalidArgumentError } from 'commander';
import * as v from 'valibot';
import { type Catalogue, findEntry, type GameEntry } from '../../catalogue/entry.ts';
import { chooseOptions, uncheckedOptions } from '../../core/rules/options.ts';
import { englishKit } from '../../core/wording/english.ts';
import { explain } from '../../core/wording/game-text.ts';
import { BAD_USAGE, Failure } from './failure.ts';

/** A parser for a flag that takes a whole number. */
export function wholeNumberFlag(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export const millisecondsFlag: (text: string) => number = wholeNumberFlag(1, 3_600_000);

export function optionsFlag(text: string): object {
  try {
    return v.parse(uncheckedOptions, JSON.parse(text));
  } catch {
    throw new InvalidArgumentError('Give a JSON object.');
  }
}

export function entryNamed(catalogue: Catalogue, id: string): GameEntry {
  const entry = findEntry(catalogue, id);
  if (entry) return entry;
  const known = catalogue.map(({ game }) => game.id).join(', ');
  throw new Failure(`“${id}” is not a game for this command. Choose from ${known}.`, BAD_USAGE);
}

export function presetOptions(entry: GameEntry, preset: string | undefined, changes?: object): object {
  const options = chooseOptions(entry.game, preset, changes);
  if (!options.ok) throw new Failure(explain(options.refusal, englishKit), BAD_USAGE);
  return options.value;
}

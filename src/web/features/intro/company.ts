import type { GameEntry } from '../../../catalogue/entry.ts';
import type { Setup } from '../../services/storage/setup.ts';

/** Whom the player plays with. */
export type Company = Setup['opponent'] | 'alone';

export function presetFor({ game }: GameEntry, seats: number): object | undefined {
  return Object.values(game.presets).find((options) => game.seats(options) === seats);
}

export function companyOf({ game }: GameEntry, { options, opponent }: Setup): Company {
  return game.seats(options) === 1 && opponent !== 'watch' ? 'alone' : opponent;
}

/** Choosing company also chooses rules that seat it. */
export function withCompany(entry: GameEntry, setup: Setup, company: Company): Setup {
  const seats = company === 'alone' ? 1 : 2;
  const fits = company === 'watch' || entry.game.seats(setup.options) === seats;
  return {
    ...setup,
    options: (fits ? undefined : presetFor(entry, seats)) ?? setup.options,
    opponent: company === 'alone' ? 'computer' : company,
  };
}

import { recallOwn, rememberOwn } from './profiles.ts';

/** The lesson was opened, so it is not offered again. */
export function markTaught(game: string): void {
  rememberOwn(`taught.${game}`, 'yes');
}

export function wasTaught(game: string): boolean {
  return recallOwn(`taught.${game}`) !== undefined;
}

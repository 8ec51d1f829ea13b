import { withoutPunctuation } from '../../core/files/punctuation.ts';

/** Routes live in the fragment, so that any static host serves them. */
export const links = {
  hall: '#/',
  saved: '#/games',
  progress: '#/progress',
  intro: (game: string): string => `#/game/${game}`,
  quickStart: (game: string): string => `#/new/${game}`,
  lesson: (game: string): string => `#/learn/${game}`,
  friend: (game: string): string => `#/game/${game}/friend`,
  /** Today's, without a date. */
  daily: (game: string, date?: string): string => `#/daily/${game}${date ? `/${date}` : ''}`,
  calendar: '#/calendar',
  journey: (game: string): string => `#/journey/${game}`,
  journeyBoard: (game: string, board: number): string => `#/step/${game}/${board}`,
  play: (id: string): string => `#/play/${id}`,
  review: (id: string): string => `#/review/${id}`,
};

/** The name of the screen that a fragment asks for, and the parts after it. */
export function parseRoute(fragment: string): { readonly name: string; readonly path: readonly string[] } {
  const [name = '', ...path] = withoutPunctuation(fragment).replace(/^#\/?/, '').split('/');
  return { name, path };
}

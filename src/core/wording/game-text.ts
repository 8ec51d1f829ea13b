import type { RecordRefusal } from '../match/record.ts';
import type { GameTypes, Seat } from '../rules/game.ts';
import type { Cell, CellRefusal } from '../rules/grid.ts';
import type { Coded } from '../rules/result.ts';
import { itemAt } from '../rules/result.ts';
import type { KitText } from './kit-text.ts';
import type { Messages } from './messages.ts';
import { say } from './messages.ts';

/** Whom a sentence is said to. */
export interface Audience<T extends GameTypes = GameTypes> {
  readonly options: T['options'];
  /** The seat to call "you", if there is just one person to address. */
  readonly you: Seat | undefined;
  /** Other moves have been made since the event. */
  readonly past?: boolean;
}

/** How the hall names a game. */
export interface Caption {
  readonly title: string;
  readonly tagline: string;
}

/** A game's wording in one language. A game extends this with the words of its own screen. */
export interface GameText<T extends GameTypes = GameTypes> extends Caption {
  /** The rules in force, a short sentence or two each. */
  rules(options: T['options']): readonly string[];
  /** What each seat is called, such as Black and White. */
  readonly seats: readonly string[];
  readonly presets: Readonly<Record<string, { readonly name: string; readonly summary: string }>>;
  /** A name for options that are no preset, where "Custom" says too little. */
  variant?(options: T['options']): string | undefined;
  /** What the set-up played or gave before the first move. It heads the move list. */
  prelude?(view: T['view'], options: T['options']): string | undefined;
  /** How each computer level plays, in one sentence. */
  readonly levels?: Readonly<Record<string, string>>;
  /** What is announced for each event; an empty string says nothing. */
  readonly events: Messages<T['event'], Audience<T>>;
  /** The kit words the refusals of `parseCell`. */
  readonly refusals: Messages<Exclude<T['refusal'], CellRefusal>, T['options']>;
  /** Events that a player must not miss, such as a forced pass: each with its short note for the move list. */
  readonly notices?: Readonly<Partial<Record<T['event']['code'], string>>>;
  /** The board's own keys, each with what it does, for the sheet of keys. */
  readonly keys?: readonly (readonly [key: string, meaning: string])[];
  /** What a seat is asked to do, where "Your turn" is not enough. */
  prompt?(view: T['view'], seat: Seat): string | undefined;
  /** What is on a cell, for a screen to hand to its board. */
  describe?(view: T['view'], cell: Cell): string;
  /** The position in words, for a player who cannot see it. */
  position(view: T['view'], audience: Audience<T>): string;
  /** A move in the move list, where its text is too long or too bare. `move` is null while secret. */
  listing?(move: string | null, events: readonly T['event'][], options: T['options']): string | undefined;
  /** A score with its unit, where a bare number is not enough. */
  score?(score: number, options?: T['options']): string;
  /** The headline of a finished game, where naming the winner is not enough. */
  verdict?(view: T['view']): string | undefined;
  /** The verdict of a game for one gives its score, which is then not shown again. */
  readonly scoreInVerdict?: boolean;
  /** @internal Hears of a code that has no message. */
  onUnworded?(table: 'events' | 'refusals', code: string): void;
}

/** A built-in game's text: the kit's part, `Own` functions for its screen, and the rest of its messages as they are. */
export type TextOf<T extends GameTypes, Compiled, Own = unknown> = GameText<T> &
  Own &
  Omit<Compiled, keyof GameText | keyof Own>;

/** For a game that is still being written: the code `column-full` reads “Column full.” */
function spelledOut(
  { code }: Coded,
  table: 'events' | 'refusals',
  text: Pick<GameText, 'onUnworded'> | undefined,
): string {
  text?.onUnworded?.(table, code);
  return `${code.charAt(0).toUpperCase()}${code.slice(1).replaceAll('-', ' ')}.`;
}

/** Words any refusal: the kit's own, or that of a game whose text and options are given. */
export function explain(refusal: Coded, kit: KitText, game?: { text: GameText; options: object }): string {
  const sentence =
    (game && say(game.text.refusals, refusal, game.options)) ??
    say(kit.refusals, refusal, undefined) ??
    spelledOut(refusal, 'refusals', game?.text);
  if (refusal.code !== 'bad-entry') return sentence;
  return `${sentence} ${explain((refusal as RecordRefusal & { code: 'bad-entry' }).cause, kit, game)}`;
}

/** What is announced for a move's events, one by one. */
export function announcements<T extends GameTypes>(
  events: readonly T['event'][],
  text: GameText<T>,
  audience: Audience<T>,
): string[] {
  return events
    .map((event) => say(text.events, event, audience) ?? spelledOut(event, 'events', text))
    .filter(Boolean);
}

export function narrate<T extends GameTypes>(
  events: readonly T['event'][],
  text: GameText<T>,
  audience: Audience<T>,
): string {
  return announcements(events, text, audience).join(' ');
}

/** The parameters of a message about what a seat did: whether that is the listener, and else its name. */
export function subjectOf(
  { seat }: { readonly seat: Seat },
  { you }: Pick<Audience, 'you'>,
  seats: readonly string[],
): { you: boolean; player: string } {
  return { you: seat === you, player: itemAt(seats, seat) };
}

import type { ComponentType } from 'preact';
import type { Marks } from '../core/coach/coach.ts';
import type { SeenStep, Sight } from '../core/match/sight.ts';
import type { GameTypes, Seat } from '../core/rules/game.ts';
import type { CellRefusal } from '../core/rules/grid.ts';
import type { GameText } from '../core/wording/game-text.ts';
import type { Tone } from './sound.ts';

/** What the app hands a game's screen, in play, in a replay and in a lesson alike. */
export interface BoardProps<T extends GameTypes = GameTypes, Text extends GameText<T> = GameText<T>> {
  readonly options: T['options'];
  readonly text: Text;
  readonly sight: Sight<T>;
  /** The seat from whose side the game is shown. */
  readonly seat: Seat;
  /** The seat to call "you". Absent for a spectator, and for two people at one device. */
  readonly you?: Seat | undefined;
  /** The seats for which the person at this screen may move right now. */
  readonly movers: readonly Seat[];
  /** By seat: "You", "Computer", a friend's name. */
  readonly names: readonly string[];
  /**
   * The move that has just been made, to be animated; the same object until the next change.
   * Absent after a load, an undo or a jump, when the position is simply shown.
   */
  readonly fresh: SeenStep<T> | undefined;
  /** A move of this screen's that the server has not yet answered. */
  readonly pending?: string | undefined;
  readonly marks: Marks | undefined;
  /** Offers a move, by default for the first of `movers`. If it is refused, the app says why and this is false. */
  play(move: T['move'], seat?: Seat): boolean;
  /** Says why a gesture that is not yet a move cannot be made. */
  decline(refusal: T['refusal'] | CellRefusal): void;
  /** Says something to a screen reader. */
  announce(sentence: string): void;
}

export interface OptionsProps<T extends GameTypes = GameTypes, Text extends GameText<T> = GameText<T>> {
  readonly options: T['options'];
  readonly text: Text;
  /** The seat that the player has chosen. Absent for two people at one device, and for a spectator. */
  readonly you?: Seat | undefined;
  /** The app checks the new options, and says why if they make no game. */
  onChange(options: T['options']): void;
}

/** How a game is drawn in the page. */
export interface GameScreen<T extends GameTypes = GameTypes, Text extends GameText<T> = GameText<T>> {
  /** Fills the stage, a CSS size container of any shape, without scrolling. */
  readonly Board: ComponentType<BoardProps<T, Text>>;
  /** Controls for the free options. */
  readonly Options?: ComponentType<OptionsProps<T, Text>>;
  /** @internal In place of `Options`, which play can do without. */
  loadOptions?(): Promise<ComponentType<OptionsProps<T, Text>>>;
  /** An animated demonstration for "How to play". */
  readonly Demo?: ComponentType<{ readonly text: Text }>;
  /** A seat's piece or colour, drawn beside its name in a box of 100 by 100 SVG units. */
  readonly SeatMark?: ComponentType<{ readonly seat: Seat }>;
  /** The view from which a hint starts, where the screen knows more than the match. Undefined where there is none to give. */
  hintView?(view: T['view'], seat: Seat, options: T['options']): T['view'] | undefined;
  /** The sounds of a move, each with its delay. */
  sounds?(step: SeenStep<T>): readonly Tone[];
  /** How long a move's animation runs, in milliseconds. The computer and the result wait for it. */
  duration?(step: SeenStep<T>): number;
}

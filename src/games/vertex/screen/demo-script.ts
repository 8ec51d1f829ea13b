import type { Seat } from '../../../core/rules/game.ts';
import { unwrap } from '../../../core/rules/result.ts';
import { type Chips, noChips, RED, withChip, YELLOW } from '../board.ts';
import { type Move, summit, vertex } from '../rules.ts';
import type { DemoCaption } from '../text/text.ts';

export interface Frame {
  readonly caption: DemoCaption;
  readonly chips: Chips;
  /** The chip that has just been placed. */
  readonly seat: Seat;
  readonly move: Move;
}

/** A game of `summit`. Its captions hold for every preset. */
const TURNS: readonly (readonly [DemoCaption, Seat, string])[] = [
  ['home', RED, 'a10'],
  ['home', YELLOW, 'j10'],
  ['lean', YELLOW, 'i9 h8'],
  ['lean', RED, 'a9 a8'],
  ['power', YELLOW, 'g8 g7'],
  ['power', RED, 'b8 b7'],
  ['wild', YELLOW, '*b6 b5'],
  ['wait', RED, 'c7 *f6'],
  ['ladder', YELLOW, '*e5 b4'],
  ['apex', RED, '*b3 a2 a1'],
];

const moveOf = (text: string): Move => unwrap(vertex.parseMove(text, summit));

export const demoPowers = ['b8', 'g8'].map((name) => moveOf(name).vertex);

export const frames: Frame[] = [];
for (const [caption, seat, moves] of TURNS) {
  for (const move of moves.split(' ').map(moveOf)) {
    frames.push({ caption, seat, move, chips: withChip(frames.at(-1)?.chips ?? noChips, move.vertex, seat) });
  }
}

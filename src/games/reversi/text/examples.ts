import type { Why } from '../coach/reasons.ts';

/** A position from a game between bots, in which the coach names the idea. */
export interface Example {
  readonly position: string;
  /** The move that is a case of the idea. */
  readonly error: string;
  /** The error is made, and the learner punishes it. Otherwise the learner finds the better move. */
  readonly isPunished?: boolean;
  /** The learner's moves and the replies, in turn. */
  readonly line: string;
}

/** In the order in which they are best learnt. */
export const examples: Readonly<Record<Why, Example>> = {
  corner: {
    position: '-------------------X-------XX---O-XXO---OOO-----X-O------------- X',
    error: 'c8',
    line: 'a4',
  },
  'x-square': {
    position: '--X-OOO----XXO----OXO---XOXXO---O--XO--------------------------- X',
    error: 'g2',
    isPunished: true,
    line: 'f3 a6 h1',
  },
  'c-square': {
    position: '---O------XOOO-X--XOXOXX--XOOXXX--XOOXXX---OOXXX---OOO-----OOOO- X',
    error: 'g1',
    isPunished: true,
    line: 'f1 c1 h1',
  },
  'stable-discs': {
    position: 'OOO-----OOO-------XO-X----XXO-X---OXOOOO----XXOO------XO-----XXX X',
    error: 'e2',
    line: 'h4',
  },
  'wipe-out': {
    position: '------------------OOO-----XOO---OOOOOOO----X-------------------- X',
    error: 'c6',
    isPunished: true,
    line: 'c7',
  },
  greed: {
    position: '------X------X---OOOXO----OXOXO--OXOOOXX--XXO-OX--XX-------X---- O',
    error: 'c8',
    line: 'g3 h4',
  },
  frontier: {
    position: '--------O-------O-OX----OXOOOO---XXOO----X-X-------------------- X',
    error: 'f5',
    line: 'b3',
  },
  'safe-moves': {
    position: '---------------------------OX------XOX-------O------------------ X',
    error: 'f7',
    line: 'e6',
  },
  wedge: {
    position: '----O-----OOOO--OOOOOOXXOOOOXXXXOXOOOXOXOOXOOOXXO-OXXXXX-OOOOO-- O',
    error: 'h8',
    isPunished: true,
    line: 'g8 h2 a8',
  },
  access: {
    position: '----XXX---OXXX----OOXXX---OXOX----OOOX----OOXO-----XXO------XO-- O',
    error: 'd8',
    line: 'g5',
  },
  poison: {
    position: '--------X-------XOOOX--XX-XOOOOX--XXOOOX--XOOOOX---OOOOX----XXXX O',
    error: 'b4',
    line: 'f3',
  },
  tempo: {
    position: '--XXX-----XXXX--OXXOXXO-OXXOOXOOOOOOOOX-O---O-X----------------- X',
    error: 'h5',
    isPunished: true,
    line: 'h6 h3 h2',
  },
  parity: {
    position: 'OOOOOXXXXXXOXOXXXXXOOXOXXXXOXX-XXXXXOXX--OXXXX-OOX--XOOO-XOOOOOO O',
    error: 'a8',
    line: 'g6 c7 d7 a8 a6 g4 h5',
  },
  diagonal: {
    position: '------O----OOO--O-OOOX--OOXXXXXXOOXXOXOXOOOOXXOXO-XXXX----XXXX-- X',
    error: 'e1',
    line: 'b7',
  },
  'unbalanced-edge': {
    position: '--XXXXX-O-XXXX--OXXOXXXXOXOXOXXXOOXXXXXXOOOOOOXX--OXOO-X-OOOOO-- X',
    error: 'g7',
    line: 'b7 a8 a7 b2 a1',
  },
  swindle: {
    position: '-OOOOOOO-XXXXXXXXXXXXXXXXOXXOXXXOOXOOOXXOOXOOOXX--XXXOXX-XXXXXXX O',
    error: 'a1',
    line: 'a2 b7 a7 a8 a1',
  },
  'stoner-trap': {
    position: '-----------X------XXXX--OOOXXXX--OXXXOX--XOOOOO---OOOO-----OOOO- X',
    error: 'b8',
    line: 'b7 a5 c8 h5 h8',
  },
};

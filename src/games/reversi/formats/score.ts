import { BLACK, countDiscs, type Discs, squares, WHITE } from '../board.ts';

/** Black's lead as tournaments count it: the empty squares go to the winner. */
export function finalLead(discs: Discs): number {
  const [black, white] = [countDiscs(discs, BLACK), countDiscs(discs, WHITE)];
  return black - white + Math.sign(black - white) * (squares.length - black - white);
}

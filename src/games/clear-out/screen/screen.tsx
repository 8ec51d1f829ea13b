import type { GameScreen } from '../../../ui/screen.ts';
import type { ClearOut } from '../rules.ts';
import type { ClearOutText } from '../text/text.ts';
import { Tile } from './art.tsx';
import { ClearOutBoard } from './board.tsx';
import { Options } from './options.tsx';
import { durationOf, soundsOf } from './timing.ts';

export const screen: GameScreen<ClearOut, ClearOutText> = {
  Board: ClearOutBoard,
  Options,
  SeatMark: () => (
    <g transform="translate(50 50)">
      <Tile colour={2} />
    </g>
  ),
  duration: durationOf,
  sounds: soundsOf,
};

import type { GameScreen } from '../../../ui/screen.ts';
import type { ClearOut } from '../rules.ts';
import type { ClearOutText } from '../text/text.ts';
import { Tile } from './art.tsx';
import { ClearOutBoard } from './board.tsx';
import { durationOf, soundsOf } from './timing.ts';

export const screen: GameScreen<ClearOut, ClearOutText> = {
  Board: ClearOutBoard,
  loadOptions: async () => (await import('./options.tsx')).Options,
  SeatMark: () => (
    <>
      {[0, 1, 2, 3].map((colour) => (
        <g
          key={colour}
          transform={`translate(${25 + 50 * (colour % 2)} ${25 + 50 * (colour >> 1)}) scale(0.54)`}
        >
          <Tile colour={colour} />
        </g>
      ))}
    </>
  ),
  duration: durationOf,
  sounds: soundsOf,
};

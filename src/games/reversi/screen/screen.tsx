import type { GameScreen } from '../../../ui/screen.ts';
import type { Tone } from '../../../ui/sound.ts';
import type { Reversi } from '../rules.ts';
import type { ReversiText } from '../text/text.ts';
import { Disc } from './art.tsx';
import { flipDelay, placementOf, ReversiBoard } from './board.tsx';

const PASSED: Tone = { pitch: 440, glideTo: 330, length: 260, delay: 380, wave: 'triangle', volume: 0.35 };

export const screen: GameScreen<Reversi, ReversiText> = {
  Board: ReversiBoard,
  loadOptions: async () => (await import('./options.tsx')).Options,
  SeatMark: ({ seat }) => (
    <g transform="translate(50 49) scale(1.1)">
      <circle cy="1" r="45" fill="#8b93a1" />
      <Disc seat={seat} />
    </g>
  ),
  duration: () => 390,
  sounds(step) {
    const placed = placementOf(step);
    const ripples = new Set(placed?.flipped.map((square) => flipDelay(placed.square, square)));
    return [
      { pitch: 260, glideTo: 150, length: 70, volume: 0.7 },
      { pitch: 1800, length: 30, wave: 'noise' },
      ...[...ripples].map(
        (delay): Tone => ({ pitch: 700 + 4 * delay, length: 45, delay: 120 + delay, volume: 0.2 }),
      ),
      ...(step.events.some((event) => event.code === 'passed') ? [PASSED] : []),
    ];
  },
};

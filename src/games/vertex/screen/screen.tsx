import type { GameScreen } from '../../../ui/screen.ts';
import { melody, type Tone } from '../../../ui/sound.ts';
import { heightOfVertex } from '../board.ts';
import type { Vertex, VertexEvent } from '../rules.ts';
import type { VertexText } from '../text/text.ts';
import { Chip } from './art.tsx';
import { VertexBoard } from './board.tsx';
import { Demo } from './demo.tsx';
import { GLIDE_MS } from './glide.tsx';

/** The glide has all but ended by then. */
const LANDING_MS = 150;
const DEAL_MS = 300;

function tonesOf(event: VertexEvent): Tone[] {
  switch (event.code) {
    case 'placed': {
      // The pitch climbs with the chips.
      const pitch = 220 * 2 ** (heightOfVertex(event.vertex) / 10);
      const knock: Tone[] = [
        { pitch, glideTo: pitch * 0.7, length: 80, delay: LANDING_MS, volume: 0.6 },
        { pitch: 2400, length: 25, delay: LANDING_MS, wave: 'noise', volume: 0.4 },
      ];
      return event.wild ? [{ pitch: 400, glideTo: 1200, length: 170, volume: 0.25 }, ...knock] : knock;
    }
    case 'took-power':
      return melody([784, 1175], 70, GLIDE_MS);
    case 'took-apex':
      return melody([523, 659, 784], 60, LANDING_MS);
    case 'discarded':
      return [
        { pitch: 392, glideTo: 262, length: 240, delay: GLIDE_MS + 80, wave: 'triangle', volume: 0.35 },
      ];
    case 'dealt':
      return [{ pitch: 3200, length: 60, delay: GLIDE_MS + 60, wave: 'noise', volume: 0.12 }];
  }
}

export const screen: GameScreen<Vertex, VertexText> = {
  Board: VertexBoard,
  Demo,
  SeatMark: ({ seat }) => (
    <g transform="translate(50 48) scale(1.12)">
      <Chip seat={seat} />
    </g>
  ),
  duration: ({ events }) => GLIDE_MS + (events.some(({ code }) => code === 'dealt') ? DEAL_MS : 0),
  sounds: ({ events }) => events.flatMap(tonesOf),
};

import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { MapMessages } from '../../../messages/compiled/index.ts';
import type { Point } from '../../../ui/layout.ts';
import { links } from '../../services/links.ts';
import { StarRow } from '../../services/page/stars.tsx';
import type { JourneyProgress } from '../../services/storage/tries.ts';

const ACROSS = 5;
const STEP = { x: 100, y: 128 };
const SWAY = 11;

/** The boards wind to the right and then back, rising and dipping in turn. */
function placeOf(index: number): Point {
  const row = Math.floor(index / ACROSS);
  const column = row % 2 === 0 ? index % ACROSS : ACROSS - 1 - (index % ACROSS);
  return { x: (column + 0.5) * STEP.x, y: (row + 0.42) * STEP.y + (column % 2 === 0 ? -SWAY : SWAY) };
}

function stretch(from: Point, to: Point): string {
  const bend =
    from.x === to.x
      ? [from.x + STEP.x * 0.62, to.x + STEP.x * 0.62]
      : [(from.x + to.x) / 2, (from.x + to.x) / 2];
  return `M${from.x} ${from.y}C${bend[0]} ${from.y} ${bend[1]} ${to.y} ${to.x} ${to.y}`;
}

interface TrailProps {
  readonly game: string;
  /** Of one chapter's boards. */
  readonly numbers: readonly number[];
  readonly progress: JourneyProgress;
  readonly words: MapMessages;
}

export function Trail({ game, numbers, progress, words }: TrailProps): JSX.Element {
  const trail = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (scrollY === 0 && numbers[0] !== 1 && trail.current?.querySelector('[aria-current]'))
      trail.current.scrollIntoView({ block: 'nearest' });
  }, []);
  const size = { x: ACROSS * STEP.x, y: Math.ceil(numbers.length / ACROSS) * STEP.y };
  const starsOn = (board: number): JourneyProgress['total'] =>
    progress.boards[board - 1] ?? { counted: 0, best: 0 };
  return (
    <div class="trail" ref={trail}>
      <svg viewBox={`0 0 ${size.x} ${size.y}`} aria-hidden="true">
        {numbers.slice(0, -1).map((board, index) => (
          <path
            key={board}
            class={starsOn(board).best > 0 ? 'walked' : undefined}
            d={stretch(placeOf(index), placeOf(index + 1))}
          />
        ))}
      </svg>
      <ol class="plain-list">
        {numbers.map((board, index) => {
          const { x, y } = placeOf(index);
          const stars = starsOn(board);
          return (
            <li key={board} style={{ left: `${(100 * x) / size.x}%`, top: `${(100 * y) / size.y}%` }}>
              <a
                href={links.journeyBoard(game, board)}
                class={stars.best > 0 ? 'passed' : undefined}
                aria-current={board === progress.next ? 'step' : undefined}
              >
                <span class="spoken-only">{words.board({ board })}, </span>
                <b aria-hidden="true">{board}</b>
                <StarRow stars={stars} />
              </a>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

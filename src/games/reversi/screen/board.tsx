import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SeenStep } from '../../../core/match/sight.ts';
import { opponent } from '../../../core/rules/game.ts';
import { type Cell, columnOf, rowOf } from '../../../core/rules/grid.ts';
import { onCell } from '../../../ui/board/art.ts';
import { Board } from '../../../ui/board/board.tsx';
import type { BoardProps } from '../../../ui/screen.ts';
import { BLACK, flipsOf, grid, movesOf, ownerOf, squares } from '../board.ts';
import type { Reversi, ReversiEvent } from '../rules.ts';
import type { ReversiText } from '../text/text.ts';
import { Disc, Felt } from './art.tsx';
import './reversi.css';

/** The discs of a drawn opening show their numbers until each side has moved. */
const NUMBERED_UNTIL = 2;

export function placementOf(
  step: SeenStep<Reversi> | undefined,
): (ReversiEvent & { code: 'placed' }) | undefined {
  return step?.events.find((event) => event.code === 'placed');
}

/** Flips ripple outwards from the new disc, and the farthest still ends within 400 ms. */
export function flipDelay(placed: Cell, flipped: Cell): number {
  const across = Math.abs(columnOf(grid, placed) - columnOf(grid, flipped));
  return 25 * Math.max(across, Math.abs(rowOf(grid, placed) - rowOf(grid, flipped)));
}

export function ReversiBoard({
  sight,
  movers,
  fresh,
  marks,
  text,
  play,
}: BoardProps<Reversi, ReversiText>): JSX.Element {
  const { discs, opening } = sight.view;
  const [aimed, setAimed] = useState<Cell>();
  const [mover] = movers;
  const [toMove] = sight.toMove;
  const legal = toMove === undefined ? [] : movesOf(discs, toMove);
  const last = placementOf(sight.history.at(-1));
  const animated = placementOf(fresh);

  function describe(square: Cell): string {
    const owner = ownerOf(discs, square);
    if (owner !== undefined) return text.discs[owner] ?? '';
    const playable = mover !== undefined && legal.includes(square);
    return playable ? text.wouldFlip({ discs: flipsOf(discs, square, mover).length }) : text.empty;
  }

  function disc(square: Cell): JSX.Element | undefined {
    const owner = ownerOf(discs, square);
    if (owner === undefined) return undefined;
    const flips = animated?.flipped.includes(square);
    const delay =
      flips && animated ? { animationDelay: `${flipDelay(animated.square, square)}ms` } : undefined;
    return (
      <g key={`${square}/${owner}`} transform={onCell(grid, square)}>
        {flips && (
          <g class="disc-turns-away" style={delay}>
            <Disc seat={opponent(owner)} />
          </g>
        )}
        <g
          class={flips ? 'disc-turns-up' : animated?.square === square ? 'disc-lands' : undefined}
          style={delay}
        >
          <Disc seat={owner} />
        </g>
      </g>
    );
  }

  return (
    <Board
      grid={grid}
      label={text.board}
      describe={describe}
      marks={marks}
      margin={16}
      onChoose={sight.outcome ? undefined : (square) => play(square)}
      onAim={setAimed}
    >
      <Felt />
      {squares.map(disc)}
      {sight.history.length < NUMBERED_UNTIL &&
        opening?.map((square, index) => (
          <text
            key={square}
            class={ownerOf(discs, square) === BLACK ? 'opening-move on-black' : 'opening-move'}
            transform={onCell(grid, square)}
          >
            {index + 1}
          </text>
        ))}
      {!marks?.values &&
        legal.map((square) => (
          <circle
            key={square}
            class={mover === undefined ? 'legal-move waiting' : 'legal-move'}
            transform={onCell(grid, square)}
            r="11"
          />
        ))}
      {mover !== undefined && aimed !== undefined && legal.includes(aimed) && (
        <g transform={onCell(grid, aimed)} opacity="0.5">
          <Disc seat={mover} />
        </g>
      )}
      {last && <circle class="last-move" transform={onCell(grid, last.square)} r="8" />}
    </Board>
  );
}

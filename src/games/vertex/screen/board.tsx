import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { SeenStep } from '../../../core/match/sight.ts';
import type { Seat } from '../../../core/rules/game.ts';
import type { Cell } from '../../../core/rules/grid.ts';
import { onCell } from '../../../ui/board/art.ts';
import { Board, type BoardHandle } from '../../../ui/board/board.tsx';
import type { Point } from '../../../ui/layout.ts';
import { pageDetails } from '../../../ui/phrases.ts';
import type { BoardProps } from '../../../ui/screen.ts';
import { APEX, grid, homes, ownerOf, RED, YELLOW } from '../board.ts';
import { handSize, isSteady } from '../hand.ts';
import { type Move, movesOf, type Vertex, type VertexEvent } from '../rules.ts';
import type { VertexText } from '../text/text.ts';
import { Chip, coloursOf, Lattice, Pieces, STAR } from './art.tsx';
import { Glide } from './glide.tsx';
import { type Carried, usePicking } from './picking.ts';
import { Rack } from './rack.tsx';
import './vertex.css';

type Placement = VertexEvent & { code: 'placed' };

function placementOf(step: SeenStep<Vertex> | undefined): Placement | undefined {
  return step?.events.find((event) => event.code === 'placed');
}

/** The chips of the latest turn in which any was placed. */
function lastTurn(history: readonly SeenStep<Vertex>[]): Cell[] {
  const start = history.findLastIndex(
    ({ events }, index) => index < history.length - 1 && events.some(({ code }) => code === 'dealt'),
  );
  return history.slice(start + 1).flatMap((step) => placementOf(step)?.vertex ?? []);
}

export function VertexBoard(props: BoardProps<Vertex, VertexText>): JSX.Element {
  const { sight, movers, fresh, marks, text, play } = props;
  const { view, outcome, history } = sight;
  const { chips, powers, mover } = view;
  const board = useRef<BoardHandle>(null);
  const racks = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)] as const;
  const dropped = useRef<Move>(undefined);
  const [aimed, setAimed] = useState<Cell>();
  const picking = usePicking(view, board, (move) => {
    dropped.current = play(move) ? move : undefined;
  });
  const mayMove = movers.includes(mover);
  const legal = outcome ? [] : movesOf(view).filter(({ wild }) => (picking.wild ?? wild) === wild);
  /** Unless a chip was picked out, a wild one is spent only where no plain one would do. */
  const legalOn = (cell: Cell | undefined): Move | undefined => legal.find(({ vertex }) => vertex === cell);
  const placed = placementOf(fresh);
  const preview = mayMove && !picking.lifted ? legalOn(aimed) : undefined;

  function choose(vertex: Cell): void {
    play(legalOn(vertex) ?? { vertex, wild: picking.wild ?? view.hand.plain === 0 });
  }

  function describe(vertex: Cell): string {
    const owner = ownerOf(chips, vertex);
    const move = mayMove ? legalOn(vertex) : undefined;
    const open = move ? (move.wild ? text.legalForWild : text.legal) : text.empty;
    const place =
      vertex === APEX ? text.apex : powers.includes(vertex) ? text.power : text.homes[homes.indexOf(vertex)];
    return pageDetails([place, owner === undefined ? open : text.chips[owner]]);
  }

  /** The slot that the hand has just emptied; none for a chip that was carried to its place. */
  function takeOff({ seat, vertex }: Placement): Point | undefined {
    const carriedThere = dropped.current?.vertex === vertex;
    dropped.current = undefined;
    const left = fresh?.events.some(({ code }) => code === 'dealt') ? 0 : handSize(view.hand);
    const slot = racks[seat]?.current?.children[left]?.getBoundingClientRect();
    if (carriedThere || !slot) return undefined;
    return board.current?.toArt({ x: slot.x + slot.width / 2, y: slot.y + slot.height / 2 });
  }

  const arriving = placed && {
    vertex: placed.vertex,
    chip: <Glide key={chips} seat={placed.seat} move={placed} from={() => takeOff(placed)} />,
  };

  return (
    <div class="vertex-table">
      {([RED, YELLOW] as const).map((seat) => (
        <Rack
          key={seat}
          {...{ view, seat, text }}
          dealt={fresh?.events.some(({ code }) => code === 'dealt') ?? false}
          picking={mayMove ? picking : undefined}
          slots={racks[seat]}
        />
      ))}
      <Board
        grid={grid}
        label={text.board}
        describe={describe}
        marks={marks}
        handle={board}
        firstCell={homes[props.seat]}
        onChoose={outcome ? undefined : choose}
        onAim={setAimed}
      >
        <Lattice snow={isSteady(view)} />
        <Pieces chips={chips} powers={powers} arriving={arriving} />
        <g key={chips} class={placed && 'vertex-after-landing'}>
          {lastTurn(history).map((vertex) => (
            <circle key={vertex} class="vertex-last" transform={onCell(grid, vertex)} cy="-2" r="8" />
          ))}
        </g>
        <g
          class={mayMove ? 'vertex-legal' : 'vertex-legal waiting'}
          style={{ color: coloursOf(mover).light }}
        >
          {!marks?.values &&
            legal.map(
              (move) =>
                legalOn(move.vertex) === move && (
                  <Lit
                    key={move.vertex}
                    move={move}
                    bare={![APEX, ...homes, ...powers].includes(move.vertex)}
                  />
                ),
            )}
        </g>
        {preview && (
          <g transform={onCell(grid, preview.vertex)} opacity="0.6">
            <Chip seat={mover} wild={preview.wild} />
          </g>
        )}
        {picking.lifted && (
          <InHand carried={picking.carried} seat={mover} wild={picking.wild ?? false} legalOn={legalOn} />
        )}
      </Board>
    </div>
  );
}

/** A legal vertex. Where a wild chip is needed, the ring is dashed around a star. */
function Lit({ move, bare }: { readonly move: Move; readonly bare: boolean }): JSX.Element {
  return (
    <g transform={onCell(grid, move.vertex)}>
      <circle class={move.wild ? 'ring wild' : 'ring'} r={bare ? 27 : 42} pathLength="24" />
      {bare && (move.wild ? <path d={STAR} transform="scale(0.8)" /> : <circle r="12" />)}
    </g>
  );
}

interface InHandProps {
  readonly carried: Signal<Carried | undefined>;
  readonly seat: Seat;
  readonly wild: boolean;
  legalOn(vertex: Cell | undefined): Move | undefined;
}

/** The dragged chip, which snaps to legal vertices. Only this is drawn again as the pointer moves. */
function InHand({ carried: { value }, seat, wild, legalOn }: InHandProps): JSX.Element | null {
  if (!value) return null;
  const target = legalOn(value.over);
  const place = target ? onCell(grid, target.vertex) : `translate(${value.point.x} ${value.point.y})`;
  return (
    <g class="vertex-carried" transform={`${place} scale(1.2)`}>
      <Chip seat={seat} wild={wild} />
    </g>
  );
}

import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Seat } from '../../../core/rules/game.ts';
import { artLayout } from '../../../ui/board/art.ts';
import { glide } from '../../../ui/board/glide.ts';
import { centreOf, type Point } from '../../../ui/layout.ts';
import { grid } from '../board.ts';
import type { Move } from '../rules.ts';
import { Chip } from './art.tsx';

export const GLIDE_MS = 240;

interface GlideProps {
  readonly seat: Seat;
  readonly move: Move;
  /** Where the chip sets off, in the units of the drawing. Asked once the page is laid out. */
  from(): Point | undefined;
}

/** A chip that flies to its vertex when it first appears. A wild one then loses its star. */
export function Glide({ seat, move, from }: GlideProps): JSX.Element {
  const chip = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    const start = from();
    if (start) glide(chip.current, [start, centreOf(artLayout(grid), move.vertex)], GLIDE_MS);
  }, []);
  return (
    <g ref={chip}>
      <Chip seat={seat} />
      {move.wild && (
        <g class="vertex-star-fades">
          <Chip seat={seat} wild />
        </g>
      )}
    </g>
  );
}

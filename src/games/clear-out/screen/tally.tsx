import type { JSX } from 'preact';
import { type Board, countTiles, type Group, groupsOf } from '../board.ts';
import { pointsFor, type Removal } from '../rules.ts';
import type { ClearOutText } from '../text/text.ts';
import { Tile } from './art.tsx';

interface TallyProps {
  readonly board: Board;
  readonly colours: number;
  readonly aimed: Group | undefined;
  readonly last: Removal | undefined;
  readonly text: ClearOutText;
}

/** What is left of each colour, and the group in view or else the last move. */
export function Tally({ board, colours, aimed, last, text }: TallyProps): JSX.Element {
  const notes = [text.groupsLeft({ groups: groupsOf(board).length })];
  if (last) notes.push(text.lastMove({ taken: text.tileCount(last.group.length, last.colour) }));
  return (
    <div class="clear-out-tally">
      <ul aria-label={text.tilesLeft}>
        {Array.from({ length: colours }, (_, colour) => {
          const left = countTiles(board, colour);
          return (
            <li key={colour} data-left={left}>
              <svg viewBox="-50 -50 100 100" aria-hidden="true">
                <Tile colour={colour} />
              </svg>
              <b aria-hidden="true">{left}</b>
              <span class="spoken-only">{text.tileCount(left, colour)}</span>
            </li>
          );
        })}
      </ul>
      <p>
        {aimed ? (
          <b>{text.preview({ size: aimed.length, worth: pointsFor(aimed.length) })}</b>
        ) : (
          notes.join(' · ')
        )}
      </p>
    </div>
  );
}

import { type JSX, render } from 'preact';
import type { GameEntry } from '../../../catalogue/entry.ts';
import { Match } from '../../../core/match/match.ts';
import { seedFromText } from '../../../core/match/seed.ts';
import { sightOf } from '../../../core/match/sight.ts';
import { type Language, translate } from '../../../core/wording/translations.ts';
import { defaultSetup } from '../../services/storage/setup.ts';
import { copyOf, renameIds } from './copy.ts';

/** The shares of a picture's width and height that the board may fill. */
const FILLS = { width: 0.84, height: 0.82 };

export interface Snapshot {
  /** Gives the way to remove it again. */
  showIn(room: HTMLElement): () => void;
}

async function openingOf(entry: GameEntry, language: Language): Promise<JSX.Element> {
  const [screen, text] = await Promise.all([entry.screen?.(), translate(entry.text, language)]);
  if (!screen?.Board) throw new Error('Its `screen` exports no `Board`.');
  const { Board, SeatMark } = screen;
  const { options } = defaultSetup(entry);
  const match = Match.start(entry.game, options, seedFromText('picture'));
  const marked = SeatMark && match.seats > 1 ? [0, 1] : [];
  return (
    <>
      <div class="opening-board">
        <Board
          {...{ options, text, seat: 0, movers: [], names: text.seats, fresh: undefined, marks: undefined }}
          sight={sightOf(match, 0)}
          play={() => false}
          decline={() => {}}
          announce={() => {}}
        />
      </div>
      {marked.map((seat) => (
        <svg key={seat} class={`opening-mark seat-${seat}`} viewBox="0 0 100 100" aria-hidden="true">
          {SeatMark && <SeatMark seat={seat} />}
        </svg>
      ))}
    </>
  );
}

function painted(): Promise<void> {
  return new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
}

/** Where the cells lie on the stage, or else all that was drawn. */
function subjectOf(stage: HTMLElement): DOMRect {
  const grids = [...stage.querySelectorAll('[role=grid]')];
  const parts = grids.length > 0 ? grids : [...stage.querySelectorAll('.opening-board > *')];
  const origin = stage.getBoundingClientRect();
  const boxes = parts.map((part) => part.getBoundingClientRect()).filter(({ width }) => width > 0);
  if (boxes.length === 0) throw new Error('Its `Board` draws nothing.');
  const edges = (side: 'left' | 'top' | 'right' | 'bottom'): number[] => boxes.map((box) => box[side]);
  const [left, top] = [Math.min(...edges('left')), Math.min(...edges('top'))];
  const [right, bottom] = [Math.max(...edges('right')), Math.max(...edges('bottom'))];
  return new DOMRect(left - origin.left, top - origin.top, right - left, bottom - top);
}

function show(still: HTMLElement, subject: DOMRect, room: HTMLElement): () => void {
  const copy = room.appendChild(copyOf(still));
  const observer = new ResizeObserver(() => {
    const { clientWidth: width, clientHeight: height } = room;
    const scale = Math.min((width * FILLS.width) / subject.width, (height * FILLS.height) / subject.height);
    copy.style.scale = `${scale}`;
    copy.style.setProperty('--beside', `${(width / scale - subject.width) / 2}px`);
  });
  observer.observe(room);
  return () => {
    observer.disconnect();
    copy.remove();
  };
}

/**
 * Lets the game's own board draw the opening once, out of sight, and keeps a lifeless copy.
 * A live board in every list would run its timers and listen to the keys.
 */
export async function snapshotOf(entry: GameEntry, language: Language): Promise<Snapshot> {
  const opening = await openingOf(entry, language);
  const stage = Object.assign(document.createElement('div'), { className: 'opening-stage', inert: true });
  document.body.append(stage);
  try {
    render(opening, stage);
    // The kit's board is laid out at once. Another may need a frame for its effects, and one for what they measured.
    if (!stage.querySelector('.board')) await painted().then(painted);
    const subject = subjectOf(stage);
    const still = copyOf(stage);
    for (const part of still.querySelectorAll('.board-cells, .board-headers')) part.remove();
    renameIds(still, entry.game.id);
    still.style.setProperty('--middle-x', `${subject.x + subject.width / 2}px`);
    still.style.setProperty('--middle-y', `${subject.y + subject.height / 2}px`);
    still.style.setProperty('--width', `${subject.width}px`);
    return { showIn: (room) => show(still, subject, room) };
  } finally {
    render(null, stage);
    stage.remove();
  }
}

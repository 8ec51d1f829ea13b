import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { SeenStep } from '../../core/match/sight.ts';
import { pageDetails } from '../../ui/phrases.ts';
import { still } from '../../ui/still.ts';
import type { LoadedGame } from './loaded-game.ts';
import { listing } from './wording.ts';
import './move-list.css';

/** A long game lists only this many moves around the current one, so that each move costs the same. */
const MOST_LISTED = 200;

interface MoveListProps {
  readonly game: LoadedGame;
  readonly options: object;
  readonly view: unknown;
  readonly history: readonly SeenStep[];
  /** The index of the move to mark and keep in sight; the last by default. */
  readonly current?: number;
  after?(index: number): ComponentChildren;
  onPick?(index: number): void;
}

interface MoveWordsProps extends Pick<MoveListProps, 'game' | 'options'> {
  readonly step: SeenStep;
  readonly number: number;
}

const MoveWords = still(({ game, options, step, number }: MoveWordsProps): JSX.Element => {
  const { SeatMark } = game.screen;
  const notes = new Set(step.events.flatMap((event) => game.text.notices?.[event.code] ?? []));
  return (
    <>
      <span class="move-number">{number}</span>
      {SeatMark && (
        <svg viewBox="0 0 100 100" role="img" aria-label={game.text.seats[step.seat] ?? ''}>
          <SeatMark seat={step.seat} />
        </svg>
      )}
      <span class="move-text">
        {listing(game, step, options)} {notes.size > 0 && <i>{pageDetails([...notes])}</i>}
      </span>
    </>
  );
});

export function MoveList(props: MoveListProps): JSX.Element {
  const { game, options, view, history, current = history.length - 1, after, onPick } = props;
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    const list = box.current;
    if (!list) return;
    // It reports at once, and again when a turned phone brings the list into view.
    const watcher = new ResizeObserver(() => {
      const marked = list.querySelector<HTMLElement>('[aria-current]');
      list.scrollTo({ top: (marked?.offsetTop ?? 0) - list.clientHeight / 2 });
    });
    watcher.observe(list);
    return () => watcher.disconnect();
  }, [current]);

  const prelude = game.text.prelude?.(view, options);
  const first =
    2 * Math.max(0, Math.floor(Math.min(current - MOST_LISTED / 2, history.length - MOST_LISTED) / 2));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must take the keyboard's focus
    <section class="move-list" aria-label={game.words.moves} tabIndex={0} ref={box}>
      {prelude && <p>{prelude}</p>}
      {history.length === 0 && !prelude && <p class="soft">{game.words.noMoves}</p>}
      <ol class="plain-list">
        {history.slice(first, first + MOST_LISTED + 1).map((step, offset) => {
          const index = first + offset;
          const content = (
            <>
              <MoveWords game={game} options={options} step={step} number={index + 1} />
              {after?.(index)}
            </>
          );
          return (
            <li key={index} aria-current={index === current || undefined}>
              {onPick ? (
                <button type="button" class="move" tabIndex={-1} onClick={() => onPick(index)}>
                  {content}
                </button>
              ) : (
                <span class="move">{content}</span>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

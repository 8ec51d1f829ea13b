import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import type { Seat } from '../../../core/rules/game.ts';
import type { Cell } from '../../../core/rules/grid.ts';
import { itemAt } from '../../../core/rules/result.ts';
import { Board } from '../../../ui/board/board.tsx';
import { Outline } from '../../../ui/board/marks.tsx';
import { pageDetails } from '../../../ui/phrases.ts';
import type { BoardProps } from '../../../ui/screen.ts';
import { playTones } from '../../../ui/sound.ts';
import { gridOf } from '../options.ts';
import type { JewelsGame } from '../rules.ts';
import { movesOf, swapOf } from '../runs.ts';
import type { JewelsText } from '../text/text.ts';
import { Background } from './background.tsx';
import { Scoreboard } from './scoreboard.tsx';
import { SWAP_MS } from './timeline.ts';
import { useDirector } from './use-director.ts';
import { useSwapping } from './use-swapping.ts';

export type JewelsProps = BoardProps<JewelsGame, JewelsText>;

const OPPONENT_LOUDNESS = 0.25;

/** Nothing sounds before the first gesture, so the sounds are fetched behind the board. Without them, play is silent. */
function withSounds(use: (sounds: typeof import('./sounds.ts')) => void): void {
  import('./sounds.ts').then(use, () => {});
}

/** One seat's board with its scoreboard. A duel is two of these. */
export function SideBoard(
  props: JewelsProps & { readonly owner: Seat; readonly stretch?: number },
): JSX.Element {
  const { options, text, sight, owner, stretch = 1 } = props;
  const grid = useMemo(() => ({ ...gridOf(options), stretch }), [options.columns, options.rows, stretch]);
  const side = itemAt(sight.view.sides, owner);
  const events = sight.history.findLast(({ seat }) => seat === owner)?.events;
  // Both seats may move between two renders, so any fresh move lets this board animate its own last one.
  const { root, director, step } = useDirector(grid, side, props.fresh && events, text);
  const canMove = props.movers.includes(owner);
  useEffect(() => {
    const loudness = canMove || owner === props.seat ? 1 : OPPONENT_LOUDNESS;
    const heard = props.fresh?.seat === owner ? props.fresh.events : undefined;
    withSounds(({ soundsOf }) => heard && playTones(soundsOf(heard, loudness)));
  }, [props.fresh]);
  const position = side.jewels.join();

  const { picked, input } = useSwapping(grid, `${canMove} ${position}`, {
    isReady() {
      const isFree = director.current?.playback.isFree() ?? false;
      if (!isFree) props.decline({ code: 'still-moving' });
      return isFree;
    },
    swap(from, to) {
      const swap = swapOf(from, to);
      // The hold bridges the time until the move comes back as events.
      if (props.play(swap, owner)) director.current?.playback.hold(SWAP_MS);
      else director.current?.bounceBack(swap);
    },
    onPick(cell) {
      // Not before the paint: the first sound of a visit waits for the audio device.
      requestAnimationFrame(() => setTimeout(() => withSounds(({ pickSound }) => playTones(pickSound))));
      props.announce(cell === undefined ? text.putDown : text.picked({ cell: text.cell(cell, options) }));
    },
  });
  useLayoutEffect(() => director.current?.tray.lift(picked), [picked]);

  const describe = useMemo(() => {
    // Finding swaps is the game, but nobody can take in a whole board by ear.
    const swappable = new Set(canMove ? movesOf(grid, side.jewels).flat() : []);
    return (cell: Cell): string =>
      pageDetails([
        text.jewel(itemAt(side.jewels, cell)),
        cell === picked && text.selected,
        swappable.has(cell) && text.canSwap,
      ]);
  }, [position, picked, text, canMove]);
  const last = events?.find((event) => event.code === 'swapped')?.swap;
  const marks = props.marks?.seat === owner && step === undefined ? props.marks : undefined;
  const background = useMemo(
    () => <Background grid={grid} last={last} area={marks?.area} />,
    [grid, String(last), marks?.area],
  );
  const name = options.seats > 1 ? props.names[owner] : undefined;

  return (
    <section class="jewels-side" data-moving={step !== undefined}>
      {(name || options.moves) && (
        <Scoreboard name={name} movesLeft={side.movesLeft} moves={options.moves} text={text} />
      )}
      <Board
        grid={grid}
        label={name ? text.boardOf({ name }) : text.board}
        describe={describe}
        marks={marks && { ...marks, area: [] }}
        pieces={
          <div class="jewels-pieces" ref={root}>
            <div class="jewels-tray" />
            <div class="jewels-effects" />
            {/* A new key restarts the element's animation. */}
            {step !== undefined && step > 1 && (
              <b key={step} class="jewels-step">
                ×{step}
              </b>
            )}
          </div>
        }
        {...(canMove && input)}
      >
        {background}
        {picked !== undefined && <Outline grid={grid} cell={picked} class="jewels-picked" size={96} />}
      </Board>
    </section>
  );
}

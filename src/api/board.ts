// `gridhall/board`: what a game's screen is drawn with. It imports CSS, so it needs a bundler.

export { onCell } from '../ui/board/art.ts';
export type { BoardHandle, GridBoardProps } from '../ui/board/board.tsx';
export { GridBoard } from '../ui/board/grid-board.tsx';
export { cellCentre, flipGrid, hexagonPath, linksPath } from '../ui/board/listed.ts';
export { glideMs, PieceBoard, type PieceBoardProps } from '../ui/board/piece-board.tsx';
export type {
  BoardProps,
  GameScreen,
  /** What the app hands a screen's `Options`. */
  OptionsProps,
} from '../ui/screen.ts';
export type {
  /** One note or noise of a screen's `sounds`. */
  Tone,
} from '../ui/sound.ts';

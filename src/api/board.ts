// `gridhall/board`: what a game's screen is drawn with. It imports CSS, so it needs a bundler.
export { onCell } from '../ui/board/art.ts';
export { Board as GridBoard, type BoardHandle, type GridBoardProps } from '../ui/board/board.tsx';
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

// `gridhall/board`: what a game's screen is drawn with. It imports CSS, so it needs a bundler.
export { onCell } from '../ui/board/art.ts';
export { Board as GridBoard, type GridBoardProps } from '../ui/board/board.tsx';
export type { BoardProps, GameScreen } from '../ui/screen.ts';

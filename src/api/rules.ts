// `gridhall/rules`: the rules of the built-in games. It loads no DOM, server or database code.
export {
  /** The types of Clear-out. */
  type ClearOut,
  /** The rules of Clear-out. */
  clearOut,
} from '../games/clear-out/rules.ts';
export {
  /** The types of Jewels. */
  type JewelsGame as Jewels,
  /** The rules of Jewels. */
  jewels,
} from '../games/jewels/rules.ts';
export {
  /** The types of Reversi. */
  type Reversi,
  /** The rules of Reversi. */
  reversi,
} from '../games/reversi/rules.ts';
export {
  /** The types of Sea Battle. */
  type SeaBattle,
  /** The rules of Sea Battle. */
  seaBattle,
} from '../games/sea-battle/rules.ts';
export {
  /** The types of Trails. */
  type Trails,
  /** The rules of Trails. */
  trails,
} from '../games/trails/rules.ts';
export {
  /** The types of Vertex. */
  type Vertex,
  /** The rules of Vertex. */
  vertex,
} from '../games/vertex/rules.ts';

import { MOST_COLOURS } from '../jewel.ts';
import {
  at,
  BLANK,
  BOMB_BIT,
  COLOUR_BITS,
  colourIndex,
  type Field,
  type Frame,
  PRISM_BIT,
  STAR_BIT,
} from './simulator/field.ts';
import { CROSS, FIVE, FOUR, figureMade, listMoves, moveList } from './simulator/moves.ts';

/** What is counted on the board that a move leaves, before any new jewel is seen. */
export const features = [
  'constant',
  'gaps',
  'gapsTimesSteps',
  'gapsTimesSpecials',
  'steps',
  'bombs',
  'stars',
  'prisms',
  'specialsSquared',
  'pairs',
  'splitPairs',
  'colourSkew',
  'moves',
  'canMakeBomb',
  'canMakeStar',
  'canMakePrism',
  'canSwapPrisms',
] as const;

/** Unlike `**`, a product is rounded alike in every browser, which targets depend on. */
function square(value: number): number {
  return value * value;
}

/** Counts the features of boards, always into the same list. */
export class Prospects {
  readonly values = new Float64Array(features.length);
  private readonly frame: Frame;
  private readonly colours: number;
  private readonly moves: Int32Array;
  private readonly census = new Int32Array(MOST_COLOURS);

  constructor(frame: Frame, colours: number) {
    this.frame = frame;
    this.colours = colours;
    this.moves = moveList(frame);
  }

  /** `steps` is the length of the cascade so far, which multiplies what new jewels may add. */
  measure(field: Field, steps: number): Float64Array {
    const { values, census } = this;
    const { places, across } = this.frame;
    let [gaps, bombs, stars, prisms, pairs, splitPairs] = [0, 0, 0, 0, 0, 0];
    census.fill(0);
    for (let index = 0; index < places.length; index++) {
      const place = at(places, index);
      const jewel = at(field, place);
      const colour = jewel & COLOUR_BITS;
      if (jewel === BLANK) gaps++;
      else if (jewel & BOMB_BIT) bombs++;
      else if (jewel & STAR_BIT) stars++;
      else if (jewel & PRISM_BIT) prisms++;
      if (colour === 0) continue;
      const shift = colourIndex(colour);
      census[shift] = at(census, shift) + 1;
      pairs += ((colour & at(field, place + 1)) + (colour & at(field, place + across))) >> shift;
      splitPairs += ((colour & at(field, place + 2)) + (colour & at(field, place + 2 * across))) >> shift;
    }
    const specials = bombs + stars + prisms;
    values[0] = 1;
    values[1] = gaps;
    values[2] = gaps * steps;
    values[3] = gaps * specials;
    values[4] = steps;
    values[5] = bombs;
    values[6] = stars;
    values[7] = prisms;
    values[8] = square(Math.min(specials, 6));
    values[9] = pairs;
    values[10] = splitPairs;
    values[11] = this.colourSkew((places.length - gaps - prisms) / this.colours);
    this.measureMoves(field);
    return values;
  }

  private colourSkew(evenShare: number): number {
    let squares = 0;
    for (let colour = 0; colour < this.colours; colour++)
      squares += square(at(this.census, colour) - evenShare);
    return squares / this.colours;
  }

  private measureMoves(field: Field): void {
    const { frame, moves, values } = this;
    const length = listMoves(frame, field, moves);
    let figures = 0;
    let prismPair = 0;
    for (let index = 0; index < length; index += 2) {
      const one = at(moves, index);
      const other = at(moves, index + 1);
      figures |= (1 << figureMade(frame, field, one, other)) | (1 << figureMade(frame, field, other, one));
      if (at(field, one) & at(field, other) & PRISM_BIT) prismPair = 1;
    }
    values[12] = length / 2;
    values[13] = (figures >> FOUR) & 1;
    values[14] = (figures >> CROSS) & 1;
    values[15] = (figures >> FIVE) & 1;
    values[16] = prismPair;
  }
}

export function weigh(values: ArrayLike<number>, weights: ArrayLike<number>, start = 0): number {
  let sum = 0;
  for (let index = 0; index < weights.length; index++)
    sum += (values[start + index] as number) * (weights[index] as number);
  return sum;
}

import { LAYERS } from './layers';
import { describe, Trait, trait } from './traits';

/** A row of floats for each number of tiles left, filled in by the host. */
export const WEIGHTS = memory.data(LAYERS * Trait.Count * 4, 16);

/** A guess at the points still to come, good only for comparing positions with as many tiles left. */
export function worthOf(position: usize, tilesLeft: i32): f32 {
  describe(position);
  const weights = WEIGHTS + tilesLeft * Trait.Count * 4;
  let worth: f32 = 0;
  for (let name = 0; name < Trait.Count; name++) worth += load<f32>(weights + 4 * name) * f32(trait(name));
  return worth;
}

/** How easy the board looks to empty, whatever the points. */
export function tidinessOf(position: usize): f32 {
  describe(position);
  const lone = trait(Trait.FirstLone) + trait(Trait.SecondLone) + trait(Trait.RestLone);
  const upright = trait(Trait.FirstUpright) + trait(Trait.SecondUpright) + trait(Trait.RestUpright);
  return f32(upright - 2 * lone - trait(Trait.Hopeless) - 4 * trait(Trait.Stranded));
}

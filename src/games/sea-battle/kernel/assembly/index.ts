// biome-ignore-all lint/correctness/useImportExtensions: AssemblyScript adds the extension itself.
export { setBoard } from './board';
export { readClues, setShip, setShot } from './clues';
export { count } from './count';
export { density } from './density';
export { coverageBy, weightOfBerth } from './findings';
export { likingsAddress, useHabits } from './habits';
export { listLayouts } from './layouts';
export { lookAhead, missesOfPlan, planIsExact, preferencesAddress } from './look-ahead';
export { seed } from './random';
export { hideShipCell, rehearse } from './rehearsal';
export { sample, survey } from './sample';

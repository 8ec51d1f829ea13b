/** What the kernel counts in a position, in its order. "Rest" is every colour but the two that are saved. */
export const features = [
  'loneSaved',
  'loneSecond',
  'loneRest',
  'uprightSaved',
  'uprightSecond',
  'uprightRest',
  'acrossSaved',
  'acrossSecond',
  'acrossRest',
  'loneRestNearFloor',
  'slantingRest',
  'splitRest',
  'squares',
  'stacks',
  'restNearFloor',
  'promiseSaved',
  'promiseSecond',
  'promiseRest',
  'islandsSaved',
  'islandsSecond',
  'islandsRest',
  'stranded',
  'spread',
  'lastOfAColour',
] as const;

/** The numbers of tiles left at which weights are given. Between them a weight changes evenly. */
export const stages = [0, 70, 140, 256];

/** The points that one of each feature is worth, by stage. */
export type Weights = Readonly<Record<(typeof features)[number], readonly number[]>>;

/** Tuned on randomly dealt standard boards by bench/clear-out/tune.ts. */
export const weightsForPoints: Weights = {
  loneSaved: [-10, -10, -2, 0],
  loneSecond: [-30, -20, -10, -5],
  loneRest: [-40, -30, -20, -10],
  uprightSaved: [5, 5, 3, 2],
  uprightSecond: [5, 8, 8, 6],
  uprightRest: [5, 8, 8, 6],
  acrossSaved: [5, 5, 2, 1],
  acrossSecond: [5, 6, 5, 3],
  acrossRest: [5, 6, 5, 3],
  loneRestNearFloor: [0, -3, -3, -3],
  slantingRest: [3, 3, 2, 1],
  splitRest: [3, 3, 3, 2],
  squares: [0, 0, 0, 0],
  stacks: [0, 0, 0, 0],
  restNearFloor: [0, 0, 0, 0],
  promiseSaved: [0.9, 0.9, 0.9, 0.9],
  promiseSecond: [0.5, 0.45, 0.35, 0.3],
  promiseRest: [0.3, 0.1, 0, 0],
  islandsSaved: [-10, -10, 0, 0],
  islandsSecond: [-20, -15, -10, -5],
  islandsRest: [-20, -15, -10, -5],
  stranded: [-40, -30, -20, -10],
  spread: [-3, -3, -3, -3],
  lastOfAColour: [-600, -500, -400, -400],
};

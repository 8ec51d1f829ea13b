/** What the kernel counts in a position, in the order of `Trait` in assembly/traits.ts. */
export const traits = [
  'stacks',
  'steps',
  'lastOfAColour',
  'stranded',
  'firstPromise',
  'firstLone',
  'firstUpright',
  'firstAcross',
  'firstBridges',
  'firstIslands',
  'secondPromise',
  'secondLone',
  'secondUpright',
  'secondAcross',
  'restLone',
  'restUpright',
  'restAcross',
  'restLow',
  'hopeless',
  'otherStacks',
  'otherIslands',
] as const;

/** The numbers of tiles left at which weights are given. Between them a weight changes evenly. */
export const stages = [0, 100, 256];

/** The points that one of each trait is worth, by stage. */
export type Weights = Readonly<Record<(typeof traits)[number], readonly number[]>>;

/** Tuned on randomly dealt standard boards by bench/clear-out/tune.ts. */
export const weightsForPoints: Weights = {
  stacks: [0, 0, 0],
  steps: [0, 0, 0],
  lastOfAColour: [-400, -400, -400],
  stranded: [-60, -60, -60],
  firstPromise: [1, 1, 1],
  firstLone: [0, 0, 0],
  firstUpright: [20, 20, 20],
  firstAcross: [15, 15, 15],
  firstBridges: [0, 0, 0],
  firstIslands: [0, 0, 0],
  secondPromise: [0.3, 0.3, 0.3],
  secondLone: [-35, -35, -35],
  secondUpright: [15, 15, 15],
  secondAcross: [10, 10, 10],
  restLone: [-40, -40, -40],
  restUpright: [15, 15, 15],
  restAcross: [10, 10, 10],
  restLow: [0, 0, 0],
  hopeless: [-15, -15, -15],
  otherStacks: [0, 0, 0],
  otherIslands: [0, 0, 0],
};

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

/** How a sweep chooses the positions that it keeps. */
export interface Style {
  readonly weights: Weights;
  /** The points that a position loses each time that twice as many others share a pair of its stacks. */
  readonly variety: number;
  /** For every so many tiles over 50, moves are tried from half as many tiles. */
  readonly thinning: number;
}

/** Sets the targets for stars, so a change here changes every board's. */
export const plain: Style = {
  variety: 0,
  thinning: 35,
  weights: {
    stacks: [29, -14, 36],
    steps: [0, -9, -2],
    lastOfAColour: [-392, -519, -421],
    stranded: [-60, -21, -61],
    firstPromise: [0.98, 0.81, 0.95],
    firstLone: [5, -1, -3],
    firstUpright: [28, 38, 13],
    firstAcross: [18, 33, 23],
    firstBridges: [-17, 22, -24],
    firstIslands: [-24, 32, 32],
    secondPromise: [0.12, 0.1, 0.57],
    secondLone: [-42, -36, -38],
    secondUpright: [10, 10, 4],
    secondAcross: [-1, 20, 7],
    restLone: [-43, -45, -35],
    restUpright: [22, 27, 12],
    restAcross: [14, 13, 17],
    restLow: [9, 1, 8],
    hopeless: [-12, -24, -24],
    otherStacks: [18, 7, -11],
    otherIslands: [-35, -27, -37],
  },
};

/** The solver's. Tuned on randomly dealt standard boards by bench/clear-out/tune.ts. */
export const varied: Style = {
  variety: 20,
  thinning: 22,
  weights: {
    stacks: [41, -14, 47],
    steps: [15, -8, -1],
    lastOfAColour: [-461, -582, -518],
    stranded: [-75, -52, -93],
    firstPromise: [0.5, 0.71, 0.89],
    firstLone: [6, -17, -2],
    firstUpright: [20, 48, 13],
    firstAcross: [21, 38, 28],
    firstBridges: [-49, 57, -58],
    firstIslands: [-61, 38, -10],
    secondPromise: [-0.05, -0.04, 0.62],
    secondLone: [-41, -16, -30],
    secondUpright: [5, 12, 1],
    secondAcross: [-5, 22, 5],
    restLone: [-43, -39, -39],
    restUpright: [29, 27, 6],
    restAcross: [8, 5, 4],
    restLow: [8, -4, 6],
    hopeless: [-21, -17, -29],
    otherStacks: [22, 5, -19],
    otherIslands: [10, -10, -25],
  },
};

// What the training tool calls, beside the exports of the engine's own kernel.
import { fitPass, meanSquareError, prepareFit, publishFit } from './fit.ts';
import { seedRandom } from './random.ts';
import { sampleCount, samples, setSampleCount } from './samples.ts';
import { playGames } from './self-play.ts';

export {
  fitPass,
  meanSquareError,
  playGames,
  prepareFit,
  publishFit,
  sampleCount,
  samples,
  seedRandom,
  setSampleCount,
};

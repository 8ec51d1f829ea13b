// What the training tool calls, beside the exports of the engine's own kernel.
import { fit, meanSquareError } from './fit.ts';
import { network, networkBytes, publishNetwork, startNetwork } from './network.ts';
import { seedRandom } from './random.ts';
import { playGames } from './self-play.ts';

export { fit, meanSquareError, network, networkBytes, playGames, publishNetwork, seedRandom, startNetwork };

// `mcts` on Reversi with a fixed amount of work, so that its strength can be measured on a busy machine.
// npx tsx src/entries/cli.ts arena reversi ./bench/mcts/fixed-work.ts random --games 40 --seed final
import { mctsBot } from '../../src/core/mcts.ts';
import { reversi } from '../../src/games/reversi/rules.ts';

export default mctsBot(reversi, { iterations: 100 });

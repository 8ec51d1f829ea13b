// Trains the solver's network by temporal differences, in greedy games on randomly dealt boards.
// npx tsx bench/clear-out/train.ts [--games N] [--lambda X] [--rate X] [--out FILE]
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import asc from 'assemblyscript/asc';
import { fastRandom } from '../../src/core/random.ts';
import { MAX_SIDE } from '../../src/games/clear-out/board.ts';
import { HIDDEN, Learner } from './learner.ts';

const { values: flags } = parseArgs({
  options: {
    games: { type: 'string', default: '300000' },
    lambda: { type: 'string', default: '0.6' },
    rate: { type: 'string', default: '0.002' },
    out: { type: 'string', default: 'src/games/clear-out/kernel/network.bin' },
  },
});
const [games, lambda, rate] = [flags.games, flags.lambda, flags.rate].map(Number);
const GAMES_PER_STEP = 4;
const random = fastRandom('training');

interface SelfPlay {
  readonly memory: WebAssembly.Memory;
  readonly traitCount: WebAssembly.Global;
  readonly traitsAddress: WebAssembly.Global;
  readonly networkAddress: WebAssembly.Global;
  clearBoard(): void;
  putTile(spot: number, colour: number): void;
  worth(): number;
  stakes(): number;
  ruleOfThumb(): number;
  playGreedily(): number;
}

interface Move {
  /** Of the position before the move. */
  readonly traits: readonly number[];
  readonly worth: number;
  readonly stakes: number;
  readonly ruleOfThumb: number;
  readonly points: number;
}

async function compileSelfPlay(): Promise<SelfPlay> {
  let code = new Uint8Array();
  const settings = '-O3 --runtime stub --enable simd --noAssert --use abort= --outFile self-play.wasm';
  const { error, stderr } = await asc.main(['bench/clear-out/self-play.as.ts', ...settings.split(' ')], {
    writeFile(_name: string, contents: Uint8Array) {
      code = contents;
    },
  });
  if (error) throw new Error(String(stderr));
  return (await WebAssembly.instantiate(code)).instance.exports as unknown as SelfPlay;
}

const kernel = await compileSelfPlay();
const traits = new Int32Array(kernel.memory.buffer, kernel.traitsAddress.value, kernel.traitCount.value);
const network = new Float32Array(kernel.memory.buffer, kernel.networkAddress.value, (traits.length + 2) * HIDDEN);

function copyTraits(): number[] {
  const copy = new Array<number>(traits.length);
  for (let trait = 0; trait < copy.length; trait++) copy[trait] = traits[trait];
  return copy;
}

/** The moves of a game, and its bonus. */
function playGame(isStandard: boolean): { moves: Move[]; bonus: number } {
  const [columns, rows, colours] = isStandard ? [15, 15, 5] : [7 + random.below(10), 5 + random.below(12), 3 + random.below(4)];
  kernel.clearBoard();
  for (let stack = 0; stack < columns; stack++) {
    for (let height = 0; height < rows; height++) kernel.putTile(stack * MAX_SIDE + height, 1 + random.below(colours));
  }
  const moves: Move[] = [];
  for (;;) {
    const worth = kernel.worth();
    const move = { traits: copyTraits(), worth, ruleOfThumb: kernel.ruleOfThumb(), stakes: kernel.stakes(), points: kernel.playGreedily() };
    if (move.points < 0) return { moves, bonus: worth };
    moves.push(move);
  }
}

const firstMoves = Array.from({ length: 200 }, () => playGame(true).moves).flat();
const learner = new Learner(firstMoves.map((move) => move.traits), random);
let scores: number[] = [];
for (let game = 1; game <= games; game++) {
  const isStandard = game % GAMES_PER_STEP > 0;
  const { moves, bonus } = playGame(isStandard);
  let future = bonus;
  for (const move of moves.toReversed()) {
    const target = move.points + future;
    learner.observe(move.traits, (target - move.ruleOfThumb) / move.stakes);
    future = lambda * target + (1 - lambda) * move.worth;
  }
  if (isStandard) scores.push(moves.reduce((sum, move) => sum + move.points, bonus));
  else {
    learner.step(rate * (1.02 - game / games));
    learner.export(network);
  }
  if (game % (games / 10) > 0) continue;
  console.log(`${game} games: greedy mean ${Math.round(scores.reduce((sum, score) => sum + score) / scores.length)}`);
  scores = [];
  writeFileSync(flags.out, network);
}

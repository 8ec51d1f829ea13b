import type { LineChannel } from '../../../core/bots/engine-protocol.ts';
import { opponent } from '../../../core/rules/game.ts';
import type { Cell } from '../../../core/rules/grid.ts';
import { itemAt } from '../../../core/rules/result.ts';
import type { Helper } from '../../../core/workers/helper.ts';
import { afterMove, canPlay, hasMove } from '../board.ts';
import { checkGame } from '../formats/check.ts';
import { parseMove, readGgfOrSgf } from '../formats/ggf-sgf.ts';
import type { SetUp } from '../formats/position.ts';
import { usualStart } from '../formats/quick-board.ts';
import { loadFormatText } from '../formats/text.ts';
import { PASS, type WrittenMove } from '../formats/written-game.ts';
import type { Analysis, Engine } from '../kernel/engine.ts';
import { countEmpties } from '../kernel/positions.ts';
import { deepenWith } from '../kernel/threads.ts';
import { positionOf } from '../rules.ts';
import { spoken } from '../text/text.ts';
import { USUAL_MS } from './answers.ts';
import { Inbox } from './inbox.ts';

/** Scripts send `ping` straight after `hint` to learn when it ends, and still want a considered answer. */
const LEAST_THOUGHT_MS = 250;
/** The depth that is set is for the middle game. Endings are solved from this much further out. */
const ENDGAME_REACH = 1.5;

/** Unlike the rules, the protocol stops at a forced pass. Undefined for an illegal move. */
function after({ discs, side }: SetUp, move: WrittenMove | undefined): SetUp | undefined {
  if (move === PASS) return hasMove(discs, side) ? undefined : { discs, side: opponent(side) };
  const { mover } = positionOf(discs, side);
  if (move === undefined || mover === null || !canPlay(discs, move, mover)) return undefined;
  return { discs: afterMove(discs, move, mover), side: opponent(mover) };
}

class NboardEngine {
  private position = usualStart;
  private depth = Infinity;
  private readonly inbox: Inbox;
  private readonly send: (line: string) => void;
  private readonly engine: Engine;
  private readonly ms: number;
  private readonly helpers: readonly Helper[];

  constructor(channel: LineChannel, engine: Engine, ms: number, helpers: readonly Helper[]) {
    this.inbox = new Inbox(channel);
    this.send = (line) => channel.send(line);
    this.engine = engine;
    this.ms = ms;
    this.helpers = helpers;
  }

  async run(): Promise<void> {
    for (let line = await this.inbox.take(); line !== undefined; line = await this.inbox.take()) {
      const [, command, argument = ''] = /^(set\s+\w+|\w+)\s*(.*)/s.exec(line.trim()) ?? [];
      if (command === 'quit') return;
      await this.obey(command?.replace(/\s+/, ' '), argument);
    }
  }

  private async obey(command: string | undefined, argument: string): Promise<void> {
    const count = Number.parseInt(argument, 10);
    switch (command) {
      case 'set depth':
        if (count > 0) this.depth = count;
        return this.send(`set myname Gridhall${count > 0 ? count : ''}`);
      case 'set game':
        return this.setGame(argument);
      case 'move':
        return this.move(argument);
      case 'go':
        return this.go();
      case 'hint':
        return this.hint(count > 0 ? count : 1);
      case 'ping':
        return this.send(`pong ${argument}`.trim());
      case 'learn':
        return this.send('learned');
    }
  }

  private async setGame(ggf: string): Promise<void> {
    const [game] = readGgfOrSgf(ggf);
    const checked = game && checkGame(game, 1, await loadFormatText('en'));
    if (!checked?.ok) this.send(`status ${checked?.refusal ?? 'That is not a GGF game.'}`);
    else if (game)
      this.position = game.moves.reduce((from, move) => after(from, move) ?? from, game.start ?? usualStart);
  }

  private move(text: string): void {
    const [name = ''] = text.split(/\s/, 1);
    const next = name ? after(this.position, parseMove(name)) : undefined;
    if (next) this.position = next;
    else this.send(`status Illegal move: ${name.slice(0, 24)}`);
  }

  private async go(): Promise<void> {
    const started = performance.now();
    const best = (await this.think(this.position, 1, () => {}))?.moves[0];
    const seconds = ((performance.now() - started) / 1000).toFixed(2);
    this.send(best ? `=== ${spoken(best.square)}/${best.score.toFixed(2)}/${seconds}` : '=== PA');
  }

  private async hint(lines: number): Promise<void> {
    // A forced pass is the one move, and is worth what the other side's best answer leaves.
    const passed = after(this.position, PASS);
    await this.think(passed ?? this.position, passed ? 1 : lines, ({ moves, depth, exact }) => {
      for (const { line, score } of moves) {
        this.send(
          `search ${this.variation(line)} ${(passed ? 0 - score : score).toFixed(2)} 0 ${exact ? '100%' : depth}`,
        );
      }
    });
    this.send('status');
  }

  /** A line of play with its passes put back. */
  private variation(line: readonly Cell[]): string {
    let position = this.position;
    return line
      .map((square) => {
        const pass = hasMove(position.discs, position.side) ? '' : 'PA';
        position = after(position, square) ?? position;
        return `${pass}${spoken(square)}`;
      })
      .join('');
  }

  /** Undefined when the side to move has to pass. */
  private async think(
    { discs, side }: SetUp,
    lines: number,
    report: (analysis: Analysis) => void,
  ): Promise<Analysis | undefined> {
    if (!hasMove(discs, side)) return undefined;
    const empties = countEmpties(discs);
    const depth = empties <= ENDGAME_REACH * this.depth ? Infinity : this.depth;
    const started = performance.now();
    const analyses: Analysis[] = [];
    const limits = { depth, lines, ms: this.ms };
    for await (const analysis of deepenWith(this.engine, this.helpers, { discs, mover: side }, limits)) {
      analyses.push(analysis);
      report(analysis);
      if (performance.now() - started > LEAST_THOUGHT_MS && (await this.inbox.holds(/^\s*ping\b/))) break;
    }
    const last = itemAt(analyses, analyses.length - 1);
    this.send(`nodestats ${last.nodes} ${((performance.now() - started) / 1000).toFixed(3)}`);
    return last;
  }
}

export function serveNboard(
  channel: LineChannel,
  engine: Engine,
  ms: number = USUAL_MS,
  helpers: readonly Helper[] = [],
): Promise<void> {
  return new NboardEngine(channel, engine, ms, helpers).run();
}

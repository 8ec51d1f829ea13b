import { anyLegalMove } from '../../core/bots/bot.ts';
import type { Turn } from '../../core/match/player.ts';
import { turnOf } from '../../core/match/player.ts';
import { freshSeed } from '../../core/match/seed.ts';
import type { Sight } from '../../core/match/sight.ts';
import type { GameTypes, Seat } from '../../core/rules/game.ts';
import { fromInputMethod } from '../../core/rules/input-method.ts';
import { fastRandom } from '../../core/rules/random.ts';
import { padded } from '../../core/wording/columns.ts';
import type { GameText } from '../../core/wording/game-text.ts';
import { listed } from '../../core/wording/phrases.ts';
import type { Terminal } from '../../core/wording/text-board.ts';
import { paint } from '../io/paint.ts';
import type { CommandHandlers } from './commands.ts';
import type { Keyboard } from './keyboard.ts';
import type { Narrator } from './narrator.ts';

export interface Question {
  readonly sight: Sight;
  readonly commands: CommandHandlers;
  /** Aborted once the match has moved on, also by an command. */
  readonly withdrawn: AbortSignal;
  secondsLeft?(): number | undefined;
}

/** Unwinds a game's own dialogue, such as laying a fleet, when its question no longer stands. */
class Withdrawn extends Error {}

/** The person at the keyboard, as a seat. */
export class Person {
  private readonly keyboard: Keyboard;
  private readonly narrator: Narrator;
  private readonly seat: Seat;
  private readonly random = fastRandom(freshSeed());

  constructor(keyboard: Keyboard, narrator: Narrator, seat: Seat) {
    this.keyboard = keyboard;
    this.narrator = narrator;
    this.seat = seat;
  }

  /** A well-formed move in the notation of records. Undefined if the question is withdrawn or the person leaves. */
  async chooseMove(question: Question): Promise<string | undefined> {
    const { game, options, board, text, words } = this.narrator.parts;
    const turn = turnOf(question.sight, this.seat, options);
    const terminal: Terminal<GameTypes, GameText> = {
      text,
      paint,
      random: this.random,
      show: (lines) => this.keyboard.show(lines),
      decline: (refusal) => this.keyboard.show([this.narrator.refusal(refusal)]),
      ask: async (prompt) => {
        const line = await this.ask(prompt, question);
        if (line === undefined) throw new Withdrawn();
        return line;
      },
    };
    try {
      const dialogue = board.askMove?.(turn, terminal);
      if (dialogue) return game.formatMove(await dialogue, options);
      for (;;) {
        const line = await terminal.ask(text.prompt?.(turn.view, this.seat) ?? words.yourMove);
        const move = (game.typed ?? game).parseMove(line, options);
        if (move.ok) return game.formatMove(move.value, options);
        terminal.decline(move.refusal);
      }
    } catch (error) {
      if (error instanceof Withdrawn) return undefined;
      throw error;
    }
  }

  /** Takes commands while it is the other seat's turn. */
  async wait(question: Question): Promise<void> {
    while ((await this.ask('', question)) !== undefined)
      this.keyboard.show([this.narrator.refusal({ code: 'not-your-turn' })]);
  }

  /** The next line that is neither blank nor an command. */
  private async ask(prompt: string, question: Question): Promise<string | undefined> {
    const { words } = this.narrator.parts;
    const commands = { ...this.ownCommands(question), ...question.commands };
    while (!question.withdrawn.aborted && !this.keyboard.hasLeft) {
      const seconds = question.secondsLeft?.();
      const clock =
        seconds === undefined ? '' : ` (${words.secondsLeft({ seconds: Math.max(0, Math.ceil(seconds)) })})`;
      const typed = (await this.keyboard.ask(`${prompt}${clock}`, question.withdrawn))?.trim();
      if (!typed) continue;
      const line = fromInputMethod(typed);
      const command = this.narrator.parts.commandsByWord.get(line.toLowerCase());
      if ((command || line !== typed) && this.isLegalMove(typed, question.sight)) return typed;
      if (!command) return line;
      await (commands[command] ?? (() => this.keyboard.show([words.notHere])))();
    }
    return undefined;
  }

  /** An author's game may have a move such as “accept”, which then comes before the command. */
  private isLegalMove(line: string, { view, toMove }: Sight): boolean {
    const { game, options } = this.narrator.parts;
    const isTyped = (move: unknown): boolean =>
      (game.typed ?? game).formatMove(move, options).toLowerCase() === line.toLowerCase();
    return toMove.includes(this.seat) && game.legalMoves(view, this.seat).some(isTyped);
  }

  private ownCommands({ sight, commands }: Question): CommandHandlers {
    const { text, options, words } = this.narrator.parts;
    const own: CommandHandlers = {
      help: () => {
        const offered = Object.entries(words.commands).filter(
          ([command]) => command in own || command in commands,
        );
        const list = offered.map(([, { word, effect }]) => `  ${padded(word, 12)}${effect}`);
        this.keyboard.show([...text.rules(options), '', ...list]);
      },
      board: () => this.keyboard.show(this.narrator.position(sight)),
      moves: () =>
        this.keyboard.show([
          sight.toMove.includes(this.seat)
            ? this.legalMoves(turnOf(sight, this.seat, options))
            : this.narrator.refusal({ code: 'not-your-turn' }),
        ]),
      quit: () => this.keyboard.leave(),
    };
    return own;
  }

  private legalMoves({ view, seat, options }: Turn): string {
    const { game, words, language } = this.narrator.parts;
    const typed = (move: unknown): string => (game.typed ?? game).formatMove(move, options);
    const moves = game.legalMoves(view, seat);
    if (moves.length > 0) return words.legalMoves({ moves: listed(moves.map(typed), language) });
    return words.forInstance({ move: typed(anyLegalMove(game, view, seat, this.random)) });
  }
}

import type { GameEntry } from '../../catalogue/entry.ts';
import type { SeenStep, Sight } from '../../core/match/sight.ts';
import { isByRules, terminationOf } from '../../core/match/termination.ts';
import { type Game, opponent, type Seat } from '../../core/rules/game.ts';
import type { Coded } from '../../core/rules/result.ts';
import { explain, type GameText, narrate } from '../../core/wording/game-text.ts';
import { type KitText, kitText } from '../../core/wording/kit-text.ts';
import { fillIn, say } from '../../core/wording/messages.ts';
import type { TextBoard } from '../../core/wording/text-board.ts';
import { type Language, translate } from '../../core/wording/translations.ts';
import type { TerminalMessages } from '../../messages/compiled/index.ts';
import { terminalMessages } from '../../messages/compiled/index.ts';
import { paint } from '../io/paint.ts';
import type { PlayerCommand } from './commands.ts';
import { commandsByWord } from './commands.ts';

/** For a game without a board of its own: the position in words, as a screen reader gets it. */
const boardInWords: TextBoard = {
  draw: (view, you, options, text) => [text.position(view, { options, you })],
};

interface Parts {
  readonly game: Game;
  readonly options: object;
  /** Undefined for a spectator. */
  readonly you: Seat | undefined;
  readonly board: TextBoard;
  readonly text: GameText;
  readonly kit: KitText;
  readonly words: TerminalMessages['play'];
  readonly commandsByWord: ReadonlyMap<string, PlayerCommand>;
}

/** Puts a match into lines of text for one viewer. */
export class Narrator {
  readonly parts: Parts;

  private constructor(parts: Parts) {
    this.parts = parts;
  }

  static async load(
    entry: GameEntry,
    options: object,
    you: Seat | undefined,
    language: Language,
  ): Promise<Narrator> {
    const [text, kit, board] = await Promise.all([
      translate(entry.text, language),
      translate(kitText, language),
      entry.textBoard?.() ?? boardInWords,
    ]);
    return new Narrator({
      game: entry.game,
      options,
      you,
      board,
      text,
      kit,
      words: (await translate(terminalMessages, language)).play,
      commandsByWord: await commandsByWord(),
    });
  }

  seatName(seat: Seat): string {
    return this.parts.text.seats[seat] ?? String(seat + 1);
  }

  greeting(opponentName: string | undefined): string[] {
    const { text, words, you } = this.parts;
    const against =
      you === undefined || opponentName === undefined
        ? []
        : [words.youAre({ seat: this.seatName(you), opponent: opponentName })];
    return [paint('bold', text.title), ...against];
  }

  moves(steps: readonly SeenStep[]): string[] {
    const { text, options, you } = this.parts;
    return steps.map(({ events }) => narrate(events, text, { options, you })).filter(Boolean);
  }

  position({ view }: Sight): string[] {
    const { game, board, text, options, words, you = 0 } = this.parts;
    const drawn = board.draw(view, you, options, text, paint);
    const scores = game.scores(view).flatMap((score, seat, all) => {
      if (score === null) return [];
      return `${all.length > 1 ? `${this.seatName(seat)} ` : ''}${text.score?.(score, options) ?? score}`;
    });
    return drawn.length === 0
      ? []
      : ['', ...drawn, ...(scores.length > 0 ? [words.score({ scores: scores.join(' – ') })] : [])];
  }

  refusal(refusal: Coded): string {
    const { kit, text, options } = this.parts;
    return explain(refusal, kit, { text, options });
  }

  ending(sight: Sight): string[] {
    const assisted = sight.assisted ? [this.parts.words.assisted] : [];
    return [...this.position(sight), paint('bold', this.verdict(sight)), ...assisted];
  }

  private verdict(sight: Sight): string {
    const { text, words, you } = this.parts;
    const winner = sight.outcome?.winner ?? null;

    const result =
      winner === null
        ? words.draw
        : winner === you
          ? words.youWin
          : words.wins({ seat: this.seatName(winner) });
    const code = terminationOf(sight) ?? 'played-out';
    const alone = winner === 0 ? words.solved : words.over;
    if (isByRules(code)) return text.verdict?.(sight.view) || (sight.played.length === 1 ? alone : result);
    const early = { code, result, loser: this.seatName(opponent(winner ?? 0)) };
    return say(fillIn(words.terminations), early, undefined) ?? words.over;
  }
}

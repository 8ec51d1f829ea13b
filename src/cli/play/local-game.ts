import { setImmediate as nextTurnOfLoop } from 'node:timers/promises';
import type { Thinking } from '../../core/bots/bot.ts';
import { botPlayer } from '../../core/bots/bot.ts';
import { reasonOf } from '../../core/coach/coach.ts';
import type { Action } from '../../core/match/log.ts';
import type { Match } from '../../core/match/match.ts';
import type { Player } from '../../core/match/player.ts';
import { turnOf } from '../../core/match/player.ts';
import { freshSeed } from '../../core/match/seed.ts';
import { IllegalMove, Session } from '../../core/match/session.ts';
import { sightOf } from '../../core/match/sight.ts';
import { terminate } from '../../core/match/termination.ts';
import type { Seat } from '../../core/rules/game.ts';
import { asTyped } from '../../core/rules/notation.ts';
import { fastRandom } from '../../core/rules/random.ts';
import type { Language } from '../../core/wording/translations.ts';
import { translate } from '../../core/wording/translations.ts';
import type { RunningBot } from '../bots/bot-names.ts';
import { BAD_INPUT, blame } from '../io/failure.ts';
import { printError, quoted } from '../io/output.ts';
import type { CommandHandlers } from './commands.ts';
import { aborted, type Keyboard } from './keyboard.ts';
import type { Narrator } from './narrator.ts';
import { Person } from './person.ts';
import type { SavedGame, Seating } from './saved-games.ts';
import { saveGame } from './saved-games.ts';

export interface LocalSetup {
  readonly saved: SavedGame & { readonly seating: Seating };
  readonly keyboard: Keyboard;
  readonly narrator: Narrator;
  readonly language: Language;
  /** Absent in a puzzle. */
  readonly computer?: RunningBot | undefined;
  readonly thinking: Thinking;
}

/** A person against the computer, or alone with a puzzle. Every entry is saved as it is made. */
export class LocalGame {
  private readonly setup: LocalSetup;
  private readonly you: Seat;
  private readonly person: Person;
  private readonly session: Session;
  /** Aborted at the end of the game, with the failure if there was one. */
  private readonly ended = new AbortController();
  private isSaved = true;
  private needsDrawing = true;

  constructor(setup: LocalSetup) {
    const { saved, keyboard, narrator } = setup;
    this.setup = setup;
    this.you = saved.seating.seat;
    this.person = new Person(keyboard, narrator, this.you);
    this.session = new Session(saved.match, {
      players: saved.match.played.map((_, seat) => this.playerOf(seat)),
      person: this.you,
      leftAt: saved.seating.leftAt,
      // The computer's moves are printed between prompts, never into one.
      oneAtATime: true,
      onChange: (match, before) => this.tell(match, before),
      onFault: (fault, seat) => this.handle(fault, seat),
    });
  }

  async run(): Promise<void> {
    const { keyboard, narrator, computer, saved } = this.setup;
    const { words } = narrator.parts;
    keyboard.show([...narrator.greeting(computer?.name), words.howToPlay]);
    this.session.resume();
    if (!this.session.match.outcome) await Promise.race([keyboard.left, aborted(this.ended.signal)]);
    // The prompt that was open ends its line first.
    this.session.pause();
    await nextTurnOfLoop();

    const { match } = this.session;
    const path = quoted(saved.path);
    this.save();
    if (match.outcome) keyboard.show(narrator.ending(sightOf(match, this.you)));
    if (!this.isSaved) process.exitCode = BAD_INPUT;
    else if (!match.outcome) keyboard.show([words.saved({ command: `gridhall play --resume ${path}` })]);
    else if (saved.entry.coach) keyboard.show([words.reviewWith({ command: `gridhall review ${path}` })]);
    if (!match.outcome) this.ended.signal.throwIfAborted();
  }

  private playerOf(seat: Seat): Player {
    const { computer, saved, thinking } = this.setup;
    if (seat === this.you || !computer) return (_, withdrawn) => this.askPerson(withdrawn);
    const player = botPlayer(saved.match.game, computer.bot, thinking);
    return async (turn, cancelled) => {
      // Ctrl-C is heard only between turns of the event loop.
      await nextTurnOfLoop();
      cancelled.throwIfAborted();
      return player(turn, cancelled);
    };
  }

  private async askPerson(withdrawn: AbortSignal): Promise<string> {
    const { keyboard, narrator, saved } = this.setup;
    const sight = sightOf(this.session.match, this.you);
    if (this.needsDrawing) keyboard.show(narrator.position(sight));
    this.needsDrawing = false;
    const commands: CommandHandlers = {
      undo: () => this.act({ kind: 'takeback', seat: this.you }),
      resign: () => this.act(terminate('resigned', this.you)),
      ...(saved.entry.coach && { hint: () => this.hint() }),
    };
    const secondsLeft = (): number | undefined => {
      const ms = this.session.msLeft();
      return ms < Infinity ? ms / 1000 : undefined;
    };
    const move = await this.person.chooseMove({ sight, commands, withdrawn, secondsLeft });
    // Without a move the question was withdrawn, or will be now that the person has left.
    return move ?? aborted(withdrawn).then(() => '');
  }

  private async hint(): Promise<void> {
    const { keyboard, narrator, saved, language } = this.setup;
    const { game, options, words } = narrator.parts;
    const { coach } = saved.entry;
    const turn = turnOf(sightOf(this.session.match, this.you), this.you, options);
    const hint = await (await coach?.load())
      ?.hint(turn, { random: fastRandom(freshSeed()) })
      .catch((error) => {
        throw blame('hint', error);
      });
    if (!coach || !hint) return keyboard.show([words.noHint]);
    this.act({ kind: 'hint', seat: this.you });
    const reason = reasonOf(hint, await translate(coach.text, language), options) ?? '';
    keyboard.show([`${words.hint({ move: asTyped(game, options, hint.move) })} ${reason}`.trimEnd()]);
  }

  private act(action: Action): void {
    const acted = this.session.act(action);
    if (!acted.ok) this.setup.keyboard.show([this.setup.narrator.refusal(acted.refusal)]);
  }

  private tell(match: Match, before: Match): void {
    const { keyboard, narrator } = this.setup;
    const kind = match.log(before.logLength)[0]?.kind;
    this.needsDrawing ||= kind !== 'hint';
    this.save();
    if (kind === 'takeback') keyboard.show([narrator.parts.words.tookBack]);
    else keyboard.show(narrator.moves(sightOf(match, this.you, before.depth).history));
    if (match.outcome) this.ended.abort();
  }

  /** A person who makes an illegal move is told why and asked again. Any other fault ends the command. */
  private handle(fault: unknown, seat: Seat): void {
    const { keyboard, narrator, computer } = this.setup;
    if (fault instanceof IllegalMove) keyboard.show([narrator.refusal(fault.refusal)]);
    if (computer && seat !== this.you) this.ended.abort(blame(computer.name, fault));
    else if (fault instanceof IllegalMove) this.session.resume();
    else this.ended.abort(fault);
  }

  /** Play goes on when saving fails, and the player is told once. */
  private save(): void {
    const { saved, narrator } = this.setup;
    try {
      const { match, leftAt } = this.session;
      saveGame({ ...saved, match, seating: { ...saved.seating, leftAt } });
      this.isSaved = true;
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (this.isSaved)
        printError(narrator.parts.words.notSaved({ path: saved.path, cause: code ?? message }));
      this.isSaved = false;
    }
  }
}

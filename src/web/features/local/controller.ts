import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Hint } from '../../../core/coach/coach.ts';
import type { Match } from '../../../core/match/match.ts';
import { turnOf } from '../../../core/match/player.ts';
import { Session } from '../../../core/match/session.ts';
import { hidesSomething, type SeenStep, seenStep, sightOf } from '../../../core/match/sight.ts';
import { terminate } from '../../../core/match/termination.ts';
import type { Targets } from '../../../core/puzzles/targets.ts';
import type { Seat } from '../../../core/rules/game.ts';
import type { Coded } from '../../../core/rules/result.ts';
import { announce } from '../../../ui/announcer.tsx';
import { recallDraft } from '../../../ui/drafts.ts';
import type { Controller, Referee, Scene } from '../../play/controller.ts';
import type { OpenedGame } from '../../play/open-saved.ts';
import { links } from '../../services/links.ts';
import { notify } from '../../services/page/toast.tsx';
import { type Autosave, startAutosave } from '../../services/storage/autosave.ts';
import { askToPersist } from '../../services/storage/persistence.ts';
import { computerSeat, ownSeat, type SavedGame, seatsOf } from '../../services/storage/saved-game.ts';
import { BotWorker } from '../../services/worker/bot-worker.ts';
import { computerPlayer } from './computer.ts';
import { startAgain } from './start.ts';
import type { Timing } from './timing.tsx';

/** A match that this page referees, between any mix of people at the device and computers. */
export class LocalController implements Referee {
  readonly options: object;
  readonly scene: ReadonlySignal<Scene>;
  readonly takeBack: Controller['takeBack'];
  readonly resign: Controller['resign'];
  readonly hint: Controller['hint'];
  readonly rematch: (level?: string) => void;
  /** Undefined until a worker has set them. */
  readonly targets: Signal<Targets | undefined>;
  readonly session: Session;
  readonly computerFailed = signal(false);
  /** Between two people with secrets, the one who has the device; nobody at first. */
  readonly holder = signal<Seat | undefined>(undefined);

  private readonly opened: OpenedGame;
  private readonly timing: Timing | undefined;
  private readonly people: readonly Seat[];
  private readonly shown: Signal<{ readonly match: Match; readonly fresh?: SeenStep | undefined }>;
  private readonly workers: BotWorker[] = [];
  private readonly setter: BotWorker;
  private autosave: Autosave | undefined;

  constructor(opened: OpenedGame, createWorker: () => Worker, timing?: Timing) {
    const { game, saved, match } = opened;
    this.opened = opened;
    this.timing = timing;
    this.options = match.options;
    this.people = seatsOf(saved.seating, 'person');
    this.shown = signal({ match });
    this.targets = signal(saved.targets);

    this.scene = computed(() => this.sceneNow());

    const newWorker = (): BotWorker => {
      const worker = new BotWorker(createWorker, match.game);
      this.workers.push(worker);
      return worker;
    };
    const person = ownSeat(saved.seating);
    this.session = new Session(match, {
      players: saved.seating.map((occupant) =>
        occupant.kind === 'computer'
          ? computerPlayer({
              ...occupant,
              game,
              person,
              worker: newWorker(),
              match: () => this.match,
            })
          : undefined,
      ),
      person,
      clocks: timing?.clocks,
      leftAt: Number(recallDraft('clock', links.play(saved.id))) || 0,
      onChange: (changed) => {
        this.show(changed);
        this.holdClocks();
        this.autosave?.save(changed);
        if (changed.outcome) void askToPersist();
      },
      onFault: (fault) => {
        console.error(fault);
        this.computerFailed.value = true;
      },
    });

    this.setter = newWorker();
    this.rematch = (level) => void startAgain(opened, level);
    if (this.people.length === 0) return;
    this.takeBack = () => this.undo();
    this.resign = (seat) => this.session.act(terminate('resigned', seat));
    const coach = newWorker();
    if (game.entry.coach) this.hint = (cancelled) => this.askCoach(coach, cancelled);
  }

  get match(): Match {
    return this.shown.value.match;
  }

  /** The saved game as it was opened, with what has been learnt of its board since. */
  get saved(): SavedGame {
    const targets = this.targets.value;
    return { ...this.opened.saved, ...(targets && { targets }) };
  }

  /** The person who must be handed the device before play goes on. */
  get awaited(): Seat | undefined {
    const { toMove } = this.match;
    return this.needsCurtain() && !toMove.includes(this.holder.value ?? -1) ? toMove[0] : undefined;
  }

  /** Starts the computers, the clock and saving, until the returned function is called. */
  open(): () => void {
    const autosave = startAutosave(
      () => this.saved,
      () => this.session.match,
      (match, shared) => this.adopt(match, shared),
    );

    this.autosave = autosave;
    this.holdClocks();
    this.session.resume();
    const stopKeeping = this.timing?.keep(this.session);
    const closed = new AbortController();
    // Play needs no targets, and the next opening asks again.
    this.setTargets(closed.signal).catch((fault) => closed.signal.aborted || console.error(fault));
    return () => {
      closed.abort();
      stopKeeping?.();
      autosave.close();
      if (this.match.depth > 0) void askToPersist();
      this.session.pause();
      for (const worker of this.workers) worker.stop();
    };
  }

  play(move: string, seat: Seat): Coded | undefined {
    const played = this.session.act({ kind: 'move', seat, move });
    return played.ok ? undefined : played.refusal;
  }

  retryComputer(): void {
    this.computerFailed.value = false;
    this.session.resume();
  }

  private async setTargets(cancelled: AbortSignal): Promise<void> {
    const { game, saved, match } = this.opened;
    if (saved.targets || match.seats > 1 || !game.entry.targets) return;
    const targets = await this.setter.ask('targets', { options: match.options, seed: match.seed }, cancelled);
    this.setter.stop();
    this.targets.value = targets;
    await (await import('../../services/storage/facts.ts')).amendGame(saved.id, { targets });
  }

  private needsCurtain(): boolean {
    return this.people.length > 1 && hidesSomething(this.match);
  }

  private viewer(): Seat {
    return this.holder.value ?? this.people[0] ?? 0;
  }

  /** The person whose decision an undo returns to. */
  private undoer(): Seat | undefined {
    const last = this.match.steps().findLast((step) => this.people.includes(step.seat));
    const mayUndo = last && this.match.canTakeBack(last.seat);
    return mayUndo && (!this.needsCurtain() || last.seat === this.holder.value) ? last.seat : undefined;
  }

  private sceneNow(): Scene {
    const { match, fresh } = this.shown.value;
    const seat = this.viewer();
    const unheld = this.needsCurtain() && this.holder.value === undefined;
    const present = this.needsCurtain() ? [this.holder.value] : this.people;
    return {
      sight: sightOf(match, unheld ? 'spectator' : seat),
      seat,
      you: ownSeat(this.opened.saved.seating),
      computer: computerSeat(this.opened.saved.seating),
      movers: match.toMove.filter((mover) => present.includes(mover)),
      fresh,
      canTakeBack: this.undoer() !== undefined,
    };
  }

  /** Passes the device on. What the last holder saw happen is not shown again. */
  handTo(seat: Seat | undefined): void {
    batch(() => {
      this.holder.value = seat;
      this.shown.value = { match: this.shown.peek().match };
    });
    this.holdClocks();
  }

  /** Nobody's clock runs while the device changes hands. */
  private holdClocks(): void {
    if (this.opened.saved.clock) this.session.holdTime(this.awaited !== undefined);
  }

  private show(match: Match): void {
    const before = this.shown.peek();
    const added = match.log(before.match.logLength);
    const [step] = added.length === 1 && added[0]?.kind === 'move' ? match.steps(match.depth - 1) : [];
    const unchanged = added.length === 1 && added[0]?.kind === 'hint';
    const fresh = step && seenStep(step, match.outcome ? 'hindsight' : this.viewer());
    this.shown.value = { match, fresh: unchanged ? before.fresh : fresh };
  }

  private adopt(match: Match, shared: number): void {
    const lost = this.session.match.log(shared);
    if (lost.some((entry) => this.people.includes(entry.seat))) notify(this.opened.game.words.movedElsewhere);

    if (lost.length === 0) this.show(match);
    else this.shown.value = { match };
    this.session.replace(match);
    this.holdClocks();
  }

  private undo(): void {
    const seat = this.undoer();
    if (seat !== undefined && this.session.act({ kind: 'takeback', seat }).ok)
      announce(this.opened.game.words.undone);
  }

  private async askCoach(coach: BotWorker, cancelled: AbortSignal): Promise<Hint | undefined> {
    const [seat] = this.scene.peek().movers;
    if (seat === undefined) return undefined;
    const turn = turnOf(sightOf(this.match, seat), seat, this.options);
    const view = this.opened.game.screen.hintView?.(turn.view, seat, this.options) ?? turn.view;
    const hint = await coach.ask('hint', { turn: { ...turn, view } }, cancelled);
    if (hint) this.session.act({ kind: 'hint', seat });
    return hint;
  }
}

import { batch, signal } from '@preact/signals';
import type { Judgement } from '../../../core/coach/coach.ts';
import { decisionAt, isSound, reconciled, turningPoints } from '../../../core/coach/review.ts';
import { fork } from '../../../core/match/fork.ts';
import type { Match, Step } from '../../../core/match/match.ts';
import { turnOf } from '../../../core/match/player.ts';
import { freshSeed } from '../../../core/match/seed.ts';
import { hidesSomething, sightAt, sightOf } from '../../../core/match/sight.ts';
import type { Seat } from '../../../core/rules/game.ts';
import { clamp } from '../../../core/rules/numbers.ts';
import type { Coded } from '../../../core/rules/result.ts';
import type { Scene } from '../../play/controller.ts';
import type { BotWorker } from '../../services/worker/bot-worker.ts';
import { Analysis } from './analysis.ts';

const TRIAL_MS = 400;

/** A move of the reader's own, and the coach's word on it once that has come. */
export interface Trial {
  readonly step: Step;
  readonly judged: boolean;
  readonly judgement?: Judgement | undefined;
}

interface Place {
  /** How many of the game's moves are on the board. The next one is the move under review. */
  readonly depth: number;
  /** The reader's own line from there. */
  readonly line?: Match;
  readonly animated?: boolean;
  /** It was a turning point on arrival. Refining may change the list, but not under the reader's eyes. */
  readonly turning?: boolean;
}

/** Where the reader is in a match, and what they have tried there. */
export class Study {
  readonly match: Match;
  readonly steps: readonly Step[];
  readonly you: Seat | undefined;
  readonly analysis = new Analysis();
  readonly place = signal<Place>({ depth: 0 });
  readonly side = signal<Seat>(0);
  readonly trial = signal<Trial | undefined>(undefined);
  /** The coach's view of the last position of a record that stops short, such as a pasted position. */
  readonly outlook = signal<Judgement | undefined>(undefined);

  private readonly answered = signal<ReadonlySet<number>>(new Set());
  private readonly coach: BotWorker | undefined;
  private readonly closed = new AbortController();

  constructor(match: Match, you: Seat | undefined, coach: BotWorker | undefined) {
    this.match = match;
    this.steps = match.steps();
    this.you = you;
    this.coach = coach;
    this.side.value = you ?? 0;
    this.place.value = { depth: match.depth };
  }

  /** Starts the analysis, until the returned function is called. */
  open(dealtMoves = 0): () => void {
    if (this.coach && !this.match.outcome) this.lookAhead(this.coach).catch(() => undefined);
    if (this.coach) void this.analysis.run(this.match, dealtMoves, this.coach, this.closed.signal);
    return () => {
      this.closed.abort();
      this.coach?.stop();
    };
  }

  /** The reader's own worst moves, or anyone's in a game that they only watched. */
  get turningPoints(): number[] {
    if (!this.analysis.rough.value) return [];
    const own = (index: number): boolean => this.you === undefined || this.steps[index]?.seat === this.you;
    return turningPoints(
      this.analysis.judgements.value.map((judged, index) => (own(index) ? judged : undefined)),
    );
  }

  /** The move under review is a turning point whose answer is still hidden. */
  get quizzing(): boolean {
    const { depth, turning = false } = this.place.value;
    // More thought may clear the move, and then there is no better one to find.
    const grade = this.analysis.judgements.value[depth]?.grade;
    return turning && !(grade && isSound(grade)) && !this.answered.value.has(depth);
  }

  /** The move under review, if it is an error for which the coach has a better line. */
  get errorToShow(): { readonly step: Step; readonly judgement: Judgement } | undefined {
    const { depth, line } = this.place.value;
    const [step, judgement] = [this.steps[depth], this.analysis.judgements.value[depth]];
    return !line && step && judgement?.line && !isSound(judgement.grade) ? { step, judgement } : undefined;
  }

  judgementsOf(seat: Seat): Judgement[] {
    return this.analysis.judgements.value.flatMap(
      (judged, index) => (this.steps[index]?.seat === seat && judged) || [],
    );
  }

  sceneAt({ depth, line, animated }: Place, seat: Seat): Scene {
    const sight = line ? sightOf(line, seat) : sightAt(this.match, seat, depth);
    const hidden = hidesSomething(this.match);
    // Where seats move at once, the move under review is the one to try again.
    const first = line ? undefined : this.steps[depth]?.seat;
    const movers = sight.toMove
      .filter((mover) => !hidden || mover === seat)
      .sort((one, other) => Number(other === first) - Number(one === first));
    return {
      sight,
      seat,
      you: this.you,
      movers,
      fresh: animated ? sight.history.at(-1) : undefined,
      canTakeBack: false,
    };
  }

  goTo(wanted: number): void {
    const depth = clamp(wanted, 0, this.match.depth);
    const before = this.place.peek();
    if (depth === before.depth && !before.line) return;
    batch(() => {
      this.trial.value = undefined;
      const animated = !before.line && depth === before.depth + 1;
      this.place.value = { depth, animated, turning: this.turningPoints.includes(depth) };
      if (this.quizzing && hidesSomething(this.match)) this.side.value = this.steps[depth]?.seat ?? 0;
    });
  }

  /** One move back along the game, or out of the reader's own line. */
  stepBack(): void {
    const { depth, line } = this.place.peek();
    this.goTo(line ? depth : depth - 1);
  }

  showAnswer(): void {
    this.answered.value = new Set([...this.answered.peek(), this.place.peek().depth]);
  }

  /** The position on the board as a match of its own, with deals that nobody has seen. */
  forked(): Match {
    const { depth, line } = this.place.peek();
    return line ?? fork(this.match, depth, freshSeed());
  }

  /** Tries a move: as an answer at a turning point, and anywhere else as the reader's own line. */
  play(move: string, seat: Seat): Coded | undefined {
    const from = this.forked();
    const next = from.append({ kind: 'move', seat, move, at: from.elapsed });
    if (!next.ok) return next.refusal;
    const [step] = next.value.steps(from.depth);
    if (step) void this.judge(next.value, step);
    return undefined;
  }

  private async lookAhead(coach: BotWorker): Promise<void> {
    const { match, closed } = this;
    const [seat = 0] = match.toMove;
    const turn = turnOf(sightOf(match, seat), seat, match.options);
    const hint = await coach.ask('hint', { turn }, closed.signal);
    const line = hint && match.append({ kind: 'move', seat, move: hint.move, at: match.elapsed });
    if (!line?.ok) return;
    const decision = decisionAt(line.value, match.depth);
    this.outlook.value = await coach.ask('judge', { decision, ms: TRIAL_MS }, closed.signal);
  }

  private async judge(line: Match, step: Step): Promise<void> {
    const { depth } = this.place.peek();
    const { quizzing } = this;
    const pending: Trial = { step, judged: !this.coach };
    batch(() => {
      this.trial.value = pending;
      if (!quizzing) this.place.value = { depth, line, animated: true };
    });
    const known = line.depth === depth + 1 ? this.analysis.judgements.peek()[depth] : undefined;
    const judgement = await this.coach
      ?.ask('judge', { decision: decisionAt(line, line.depth - 1), ms: TRIAL_MS }, this.closed.signal)
      .catch(() => undefined);
    if (this.trial.peek() !== pending) return;
    const agreed = judgement && known ? reconciled(judgement, known, step, this.steps[depth]) : judgement;
    batch(() => {
      this.trial.value = { step, judged: true, judgement: agreed };
      if (quizzing && agreed && isSound(agreed.grade)) this.showAnswer();
    });
  }
}

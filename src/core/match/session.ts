import type { GameTypes, Seat } from '../rules/game.ts';
import type { Coded } from '../rules/result.ts';
import { itemAt, refuse } from '../rules/result.ts';
import { type Clocks, endingOnTime, timeLeft } from './clocks.ts';
import type { DeviceClocks } from './device-clocks.ts';
import type { Action, LogEntry } from './log.ts';
import type { Appended, Match } from './match.ts';
import type { Player } from './player.ts';
import { turnOf } from './player.ts';
import { sightOf } from './sight.ts';
import { terminate } from './termination.ts';

export interface SessionSetup<T extends GameTypes> {
  /** By seat. A seat without a player makes its moves through `act`. */
  readonly players: readonly (Player<T> | undefined)[];
  /** Where seats move at once, no other is asked while it is ahead of this one. */
  readonly person?: Seat | undefined;
  /** Asks one player at a time, even where several may move. */
  readonly oneAtATime?: boolean;
  /** Charged for each move of a game with a time limit, in place of real time. */
  readonly msPerMove?: number;
  readonly clocks?: DeviceClocks<T> | undefined;
  /** The match time at which play was left, where that is later than the log's last entry. */
  readonly leftAt?: number | undefined;
  onChange?(match: Match<T>, before: Match<T>): void;
  /** A player failed, or chose an `IllegalMove`. It is asked again on `resume`. */
  onFault(fault: unknown, seat: Seat): void;
}

export class IllegalMove extends Error {
  readonly refusal: Coded;

  constructor(seat: Seat, move: string, refusal: Coded) {
    super(`Seat ${seat} played ${move}, which is refused: ${refusal.code}`);
    this.refusal = refusal;
  }
}

/**
 * Runs the turns of a match on this machine, for the page, the terminal and the arena alike: asks each player
 * when its turn comes, drops answers that are stale, and ends the game when time runs out.
 */
export class Session<T extends GameTypes = GameTypes> {
  private current: Match<T>;
  private readonly setup: SessionSetup<T>;
  private readonly limit: number;
  private readonly asked = new Map<Seat, AbortController>();
  /** When the match clock read zero, had the match never been left. */
  private clockStart: number;
  /** The match time at which it stands still. */
  private heldAt: number | undefined;
  private clocks: Clocks | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private running = false;

  constructor(match: Match<T>, setup: SessionSetup<T>) {
    this.current = match;
    this.setup = setup;
    this.limit = match.game.timeLimit?.(match.options) ?? Infinity;
    this.clockStart = performance.now() - Math.max(match.elapsed, setup.leftAt ?? 0);
    this.clocks = setup.clocks?.of(match);
  }

  get match(): Match<T> {
    return this.current;
  }

  /** Until the game's time limit, or the end of a seat's own clock. Infinity with neither. */
  msLeft(seat: Seat = 0): number {
    const own = this.clocks && timeLeft(this.clocks, this.now() - this.current.elapsed)[seat];
    return Math.min(this.limit - this.now(), own ?? Infinity);
  }

  isTicking(seat: Seat): boolean {
    return (
      !this.current.outcome && this.heldAt === undefined && (this.clocks?.running.includes(seat) ?? true)
    );
  }

  /** Stops or restarts the match time, as while the device is handed over. */
  holdTime(held: boolean): void {
    const now = this.now();
    this.heldAt = held ? now : undefined;
    this.clockStart = performance.now() - now;
    this.proceed();
  }

  /** The match time to come back to, in a game whose clock runs. */
  get leftAt(): number | undefined {
    return (this.limit === Infinity && !this.clocks) || this.current.outcome ? undefined : this.now();
  }

  /** Once time is up, this ends the game instead. */
  act(action: Action): Appended<T> {
    const at = this.now();
    const ending = endingOnTime(this.current, this.clocks);
    if (!ending || at <= ending.at) return this.append({ ...action, at });
    this.append({ ...ending, at });
    return refuse({ code: 'out-of-time' });
  }

  /** Continues from a match that moved on elsewhere. */
  replace(match: Match<T>): void {
    this.cancel(() => true);
    this.current = match;
    this.clocks = this.setup.clocks?.of(match);
    this.clockStart = Math.min(this.clockStart, performance.now() - match.elapsed);
    this.proceed();
  }

  resume(): void {
    this.running = true;
    this.proceed();
  }

  pause(): void {
    this.running = false;
    clearTimeout(this.timer);
    this.cancel(() => true);
  }

  /** The match time of an entry made now. */
  now(): number {
    const { elapsed, outcome } = this.current;
    const { msPerMove } = this.setup;
    if (outcome) return elapsed;
    if (msPerMove !== undefined) return this.limit === Infinity ? elapsed : elapsed + msPerMove;
    return Math.max(elapsed, this.heldAt ?? Math.round(performance.now() - this.clockStart));
  }

  private append(entry: LogEntry): Appended<T> {
    const before = this.current;
    const next = before.append(entry);
    if (!next.ok) return next;
    this.current = next.value;
    this.clocks &&= this.setup.clocks?.after(this.clocks, before, next.value);
    this.cancel((seat) => entry.kind === 'takeback' || !next.value.toMove.includes(seat));
    this.setup.onChange?.(next.value, before);
    this.proceed();
    return next;
  }

  private cancel(isStale: (seat: Seat) => boolean): void {
    for (const [seat, request] of this.asked) {
      if (!isStale(seat)) continue;
      this.asked.delete(seat);
      request.abort();
    }
  }

  private proceed(): void {
    clearTimeout(this.timer);
    if (!this.running || this.current.outcome) return;
    if (this.current.isFull) {
      this.append({ ...terminate('too-long', 0), at: this.current.elapsed });
      return;
    }
    const ending = endingOnTime(this.current, this.clocks);
    const at = this.now();
    if (ending && at > ending.at) {
      this.append({ ...ending, at });
      return;
    }
    if (ending && this.setup.msPerMove === undefined && this.heldAt === undefined)
      this.timer = setTimeout(() => this.proceed(), ending.at - at + 1);
    for (const seat of this.seatsToAsk()) {
      const player = this.setup.players[seat];
      if (player && !this.asked.has(seat)) void this.ask(player, seat);
    }
  }

  private seatsToAsk(): readonly Seat[] {
    const { toMove, played } = this.current;
    const { person = -1, oneAtATime } = this.setup;
    const lead = (seat: Seat): number =>
      toMove.includes(person) ? itemAt(played, seat) - itemAt(played, person) : 0;
    const due = toMove.filter((seat) => lead(seat) <= 0);
    if (!oneAtATime) return due;
    if (this.asked.size > 0) return [];
    return [due.find((seat) => lead(seat) < 0) ?? (due.includes(person) ? person : itemAt(due, 0))];
  }

  private async ask(player: Player<T>, seat: Seat): Promise<void> {
    const request = new AbortController();
    this.asked.set(seat, request);
    const asked = this.current;
    try {
      const move = await player(turnOf(sightOf(asked, seat), seat, asked.options), request.signal);
      if (request.signal.aborted) return;
      this.asked.delete(seat);
      const played = this.act({ kind: 'move', seat, move });
      if (played.ok) return;
      // Where seats move at once, another's move may have spoilt this one.
      if (this.current.depth !== asked.depth || this.current.outcome) this.proceed();
      else throw new IllegalMove(seat, move, played.refusal);
    } catch (fault) {
      if (request.signal.aborted) return;
      this.asked.delete(seat);
      this.setup.onFault(fault, seat);
    }
  }
}

/** Plays a match between bots to its end. Each move is charged the same, so the result does not depend on the machine. */
export function playOut<T extends GameTypes>(
  start: Match<T>,
  players: readonly Player<T>[],
  msPerMove = 1000,
): Promise<Match<T>> {
  return new Promise((resolve, onFault) => {
    const onChange = (match: Match<T>): unknown => match.outcome && resolve(match);
    onChange(start);
    new Session(start, { players, msPerMove, oneAtATime: true, onChange, onFault }).resume();
  });
}

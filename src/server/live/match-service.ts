import type { Logger } from 'pino';
import type { InferOutput } from 'valibot';
import { type Catalogue, findEntry } from '../../catalogue/entry.ts';
import { freshSeed, seedFromText } from '../../core/match/seed.ts';
import type { Game, Seat } from '../../core/rules/game.ts';
import { chooseOptions, defaultPreset } from '../../core/rules/options.ts';
import { ok, type Result, refuse } from '../../core/rules/result.ts';
import type { Created, Seated } from '../../online/protocol.ts';
import type { creationSchema, Joining } from '../../online/schemas.ts';
import { freshMatchId, freshSecret, inviteOf } from '../../online/secrets.ts';
import type { Dealer } from '../dealing/dealer.ts';
import { FairQueue } from '../dealing/fair-queue.ts';
import { isTimed, type MatchSettings, openLedger } from '../referee/ledger.ts';
import { hashOf, seatOf } from '../referee/tokens.ts';
import { type Store, StoreFailure } from '../store/store.ts';
import { asciiJson, type Listener } from '../store/tables.ts';
import type { ClubLink } from './club-link.ts';
import { ClubMatches } from './club-matches.ts';
import type { Limits } from './limits.ts';
import type { Room, RoomServices } from './room.ts';
import { Rooms } from './rooms.ts';
import { formatSignal } from './signals.ts';
import { Uptime } from './uptime.ts';

const HOUR_MS = 3_600_000;
const QUIET_MS = 5000;
/** Another process that kept a clock may have died since. */
const CLOCK_CHECK_MS = 60_000;

export interface MatchServiceSetup {
  readonly catalogue: Catalogue;
  readonly store: Store;
  readonly dealer: Dealer;
  readonly clubs: ClubLink;
  readonly limits: Limits;
  readonly log: Logger;
}

/** Somebody at a match. A null seat is a spectator. */
export interface Attendee {
  readonly room: Room;
  readonly seat: Seat | null;
}

/** The rules of a match that names no preset. A game's own default may be a puzzle for one. */
export function presetForTwo(game: Game): string {
  const found = Object.entries(game.presets).find(([, options]) => game.seats(options) === 2);
  return found?.[0] ?? defaultPreset(game);
}

function bothOf(...listeners: Listener[]): Listener {
  const tell = (news: (listener: Listener) => void): void => listeners.forEach(news);
  return {
    onFacts: (id) => tell((listener) => listener.onFacts(id)),
    onSignal: (signal) => tell((listener) => listener.onSignal(signal)),
    onGap: () => tell((listener) => listener.onGap()),
  };
}

/** Where matches are made, joined and found. HTTP and sockets both come through here. */
export class MatchService {
  readonly rooms: Rooms;
  readonly clubMatches: ClubMatches;
  /** For work that grows with the length of a match. */
  readonly longJobs: FairQueue = new FairQueue();
  private readonly setup: MatchServiceSetup;
  private readonly chores: NodeJS.Timeout[] = [];
  private storeFailureLoggedAt = -Infinity;
  private damaged = false;
  private clockCheck: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(setup: MatchServiceSetup) {
    const { store, limits, clubs } = setup;
    this.setup = setup;
    const services: RoomServices = {
      clubs,
      store,
      limits,
      uptime: new Uptime(store),
      longJobs: this.longJobs,
      signal: (signal) => store.peers?.signal(formatSignal(signal)),
      report: (error) => this.report(error),
      addRematch: (id, finished, startedAt) =>
        this.addMatch(id, isTimed(finished), {
          ...finished.terms,
          options: finished.match.game.rematchOptions?.(finished.terms.options) ?? finished.terms.options,
          seed: freshSeed(),
          sitters: finished.sitters.toReversed(),
          createdAt: Date.now(),
          expiresAt: null,
          startedAt,
        }),
    };
    this.rooms = new Rooms(services, setup.catalogue, setup.dealer);
    this.clubMatches = new ClubMatches(this.rooms, services);
  }

  async start(): Promise<void> {
    const { store, limits, clubs } = this.setup;
    await store.peers?.listen(bothOf(this.rooms, clubs));
    await this.expire();
    this.chores.push(
      setInterval(() => this.rooms.dropIdle(), Math.min(limits.idleSeconds * 250, HOUR_MS)).unref(),
      setInterval(() => void this.expire(), HOUR_MS).unref(),
    );
    void this.watchClocks();
  }

  /** `client` names who asks, so that one client's costly options hold up only that client. */
  async create(creation: InferOutput<typeof creationSchema>, client: string): Promise<Result<Created>> {
    const { catalogue, dealer, limits } = this.setup;
    const game = findEntry(catalogue, creation.game)?.game;
    if (!game) return refuse({ code: 'unknown-game', game: creation.game.slice(0, 40) });
    const preset = chooseOptions(game, creation.preset ?? presetForTwo(game));
    if (!preset.ok) return preset;
    const dealt = await dealer.deal(game, { ...preset.value, ...creation.options }, freshSeed(), client);
    if (!dealt.ok) return dealt;

    const { seat = 0, name = '', clock = null } = creation;
    const [id, token] = [freshMatchId(), freshSecret()];
    const invite = inviteOf(token);
    const terms: MatchSettings = {
      game: game.id,
      rules: game.version,
      options: dealt.value.options,
      seed: dealt.value.seed,
      clock,
      inviteHash: hashOf(invite),
      sitters: [0, 1].map((index) => (index === seat ? { name, tokenHash: hashOf(token) } : null)),
      createdAt: Date.now(),
      expiresAt: Date.now() + limits.inviteHours * HOUR_MS,
      startedAt: null,
    };
    const ledger = openLedger(terms, dealt.value);
    await this.addMatch(id, isTimed(ledger), terms);
    (await this.rooms.admit(id, ledger)).hear(seat);
    return ok({ id, seat, token, invite });
  }

  async join(id: string, { invite, name = '', attempt }: Joining, client: string): Promise<Result<Seated>> {
    const room = await this.rooms.find(id, client);
    if (!room.ok) return room;
    const token = attempt ? seedFromText(`seat/${invite}/${attempt}`) : freshSecret();
    const joined = await room.value.join(invite, { name, tokenHash: hashOf(token) });
    if (!joined.ok) return joined;
    const seat = seatOf(room.value.ledger, token);
    return seat === undefined ? refuse({ code: 'match-full' }) : ok({ seat, token });
  }

  async attend(id: string, token: string | undefined, client: string): Promise<Result<Attendee>> {
    const found = await this.rooms.find(id, client);
    if (!found.ok) return found;
    const room = found.value;
    const { club } = room.ledger.terms;
    if (club) await this.setup.clubs.find(club.id);
    const seat = token === undefined ? null : await this.seatOf(room, token);
    if (seat === undefined) return refuse({ code: 'bad-token' });
    if (seat !== null) room.hear(seat);
    if (seat !== null && club) await room.arrive(seat);
    return ok({ room, seat });
  }

  /** In a club's match the answer changes when a member's card is replaced. */
  async seatOf({ ledger }: Room, token: string): Promise<Seat | undefined> {
    return ledger.terms.club ? this.setup.clubs.seatOf(ledger.terms.club, token) : seatOf(ledger, token);
  }

  /** Logs a failure, and gives the refusal that the client is to hear. */
  report(error: unknown): { readonly code: 'store-unavailable' | 'store-damaged' | 'server-fault' } {
    if (!(error instanceof StoreFailure)) {
      this.setup.log.error({ err: error }, 'fault');
      return { code: 'server-fault' };
    }
    // Every match meets the same outage, and the log may be on the disk that is full.
    if (performance.now() - this.storeFailureLoggedAt > QUIET_MS) {
      this.storeFailureLoggedAt = performance.now();
      this.setup.log.error({ cause: error.message }, 'store failed');
    }
    this.damaged ||= error.isDamage;
    return { code: error.isDamage ? 'store-damaged' : 'store-unavailable' };
  }

  /** Why the store cannot be relied on, if it cannot. Damage, once met, stays until a restart has checked the file. */
  async storeFault(): Promise<string | undefined> {
    if (this.damaged) return 'store-damaged';
    return this.setup.store.uptime().then(
      () => undefined,
      (error) => this.report(error).code,
    );
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.clockCheck);
    for (const chore of this.chores) clearInterval(chore);
    this.rooms.close();
  }

  private async addMatch(id: string, timed: boolean, terms: MatchSettings): Promise<void> {
    await this.setup.store.addMatches([
      {
        id,
        terms: asciiJson(JSON.stringify(terms)),
        expires_at: terms.expiresAt,
        clock_may_run: timed ? 1 : 0,
      },
    ]);
    this.setup.log.info({ match: id, game: terms.game }, 'match created');
  }

  private async watchClocks(): Promise<void> {
    await this.rooms.watchClocks().catch((error) => this.closed || this.report(error));
    if (!this.closed) this.clockCheck = setTimeout(() => void this.watchClocks(), CLOCK_CHECK_MS).unref();
  }

  private async expire(): Promise<void> {
    try {
      // An hour late, so that no process can still be letting somebody join.
      const matches = await this.setup.store.expire(Date.now() - HOUR_MS);
      if (matches > 0) this.setup.log.info({ matches }, 'unjoined matches expired');
    } catch (error) {
      this.report(error);
    }
  }
}

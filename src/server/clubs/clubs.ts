import { activeMembers } from '../../clubs/club.ts';
import { readCode } from '../../clubs/codes.ts';
import type { Seat } from '../../core/rules/game.ts';
import { ok, type Result, refuse } from '../../core/rules/result.ts';
import { Queue } from '../../core/workers/queue.ts';
import type { ClubCreated, OpenClubSummary } from '../../online/club-protocol.ts';
import type { Body } from '../../online/club-schemas.ts';
import { isMatchId } from '../../online/links.ts';
import type { ClubSeats } from '../../online/protocol.ts';
import type { ClubLink } from '../live/club-link.ts';
import { parseSignal } from '../live/signals.ts';
import type { Ledger } from '../referee/ledger.ts';
import { hashOf } from '../referee/tokens.ts';
import { ClubStore } from '../store/club-store.ts';
import { StoreFailure } from '../store/store.ts';
import { resultOf } from './match-result.ts';
import { type ClubServices, OpenClub } from './open-club.ts';
import { looksRude } from './rude-names.ts';
import { Scheduler } from './scheduler.ts';
import { foundClub, readClub } from './stored.ts';

const TICK_MS = 1000;
const MOST_LISTED = 50;

export interface ClubsSetup extends Omit<ClubServices, 'list'> {
  readonly newClubs: boolean;
}

/** The clubs that are open in this process. Any other is read from the store when it is asked for. */
export class Clubs implements ClubLink {
  private readonly services: ClubServices;
  private readonly newClubs: boolean;
  private readonly open = new Map<string, Scheduler>();
  private readonly opening = new Map<string, Promise<Result<OpenClub>>>();
  /** One at a time, or several could take the last place. */
  private readonly foundings = new Queue();
  private readonly ticker = setInterval(() => this.tick(), TICK_MS).unref();

  constructor({ newClubs, ...services }: ClubsSetup) {
    this.services = { ...services, list: new ClubStore(services.store.backend) };
    this.newClubs = newClubs;
  }

  async found(body: Body<'found'>): Promise<Result<ClubCreated>> {
    const { store, list, limits } = this.services;
    if (!this.newClubs) return refuse({ code: 'no-new-clubs' });
    return this.foundings.run(async () =>
      (await list.all()).length < limits.clubs
        ? ok(await foundClub(store, body))
        : refuse({ code: 'server-full' }),
    );
  }

  /** The club, with every fact that any process had stored when it was asked for. */
  async find(id: string): Promise<Result<OpenClub>> {
    const found = await this.recall(id);
    if (!found.ok) return found;
    const { journal, club } = found.value;
    if (journal.mayLag) await journal.refresh();
    return club.deleted ? refuse({ code: 'no-such-club' }) : found;
  }

  async findByCode(typed: string): Promise<Result<OpenClub>> {
    const row = await this.services.list.find('code', readCode(typed));
    return row ? this.find(row.id) : refuse({ code: 'no-such-code' });
  }

  /** The busiest first. Nobody approves a club's name, so a rude one is left out. */
  async listOpen(): Promise<OpenClubSummary[]> {
    const listed: OpenClubSummary[] = [];
    for (const { id } of (await this.services.list.all()).filter((row) => row.listed)) {
      const found = await this.recall(id);
      if (!found.ok || !found.value.club.settings.open || found.value.club.deleted) continue;
      const { name } = found.value.club.settings;
      if (looksRude(name)) continue;
      const members = activeMembers(found.value.club);
      const here = members.filter((member) => found.value.isHere(member.id)).length;
      listed.push({ id, name, members: members.length, here });
    }
    return listed
      .sort((one, other) => other.here - one.here || other.members - one.members)
      .slice(0, MOST_LISTED);
  }

  private async recall(id: string): Promise<Result<OpenClub>> {
    const known = this.open.get(id)?.open;
    if (known) {
      known.usedAt = performance.now();
      return ok(known);
    }
    const loading = this.opening.get(id) ?? this.load(id).finally(() => this.opening.delete(id));
    this.opening.set(id, loading);
    return loading;
  }

  async seatOf(seats: ClubSeats, token: string): Promise<Seat | undefined> {
    const found = await this.recall(seats.id);
    if (!found.ok) return undefined;
    const open = found.value;
    const hash = hashOf(token);
    const seat = seats.members.findIndex((id) => {
      const member = open.club.members.get(id);
      return member?.status === 'active' && member.tokenHash === hash && !open.club.deleted;
    });
    if (seat < 0) return undefined;
    open.hear(seats.members[seat] ?? '');
    return seat;
  }

  namesOf({ id, members }: ClubSeats): readonly string[] | undefined {
    const club = this.open.get(id)?.open.club;
    return club && members.map((member) => (club.deleted ? '' : (club.members.get(member)?.name ?? '')));
  }

  async settle(match: string, ledger: Ledger): Promise<void> {
    const found = await this.recall(ledger.terms.club?.id ?? '');
    if (found.ok) await found.value.settle(match, resultOf(ledger));
  }

  onFacts(id: string): void {
    this.open
      .get(id)
      ?.open.journal.refresh()
      .catch((error) => this.report(error));
  }

  onSignal(text: string): void {
    const { type, id, seat } = parseSignal(text);
    const open = this.open.get(id)?.open;
    const member = open && type === 'here' ? [...open.club.members.keys()][seat] : undefined;
    if (member) open?.hearOf(member);
  }

  onGap(): void {
    for (const id of this.open.keys()) this.onFacts(id);
  }

  close(): void {
    clearInterval(this.ticker);
  }

  private async load(id: string): Promise<Result<OpenClub>> {
    const { store, list } = this.services;
    const row = isMatchId(id) ? await list.find('id', id) : undefined;
    if (!row) return refuse({ code: 'no-such-club' });
    try {
      const open = new OpenClub(await readClub(store, row), this.services);
      // A deletion that a crash cut short.
      if (open.club.deleted) await list.remove(id);
      this.open.set(id, new Scheduler(open));
      return ok(open);
    } catch (error) {
      if (error instanceof StoreFailure) throw error;
      this.report(new Error(`Club ${id} cannot be read: ${error}`));
      return refuse({ code: 'club-unreadable' });
    }
  }

  private tick(): void {
    const longAgo = performance.now() - this.services.limits.idleSeconds * 1000;
    for (const [id, scheduler] of this.open) {
      const { usedAt, watchers } = scheduler.open;
      if (usedAt < longAgo && watchers.size === 0 && scheduler.isIdle()) this.open.delete(id);
      else scheduler.tick().catch((error) => this.report(error));
    }
  }

  private report(error: unknown): void {
    this.services.matches().report(error);
  }
}

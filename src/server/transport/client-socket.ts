import type { WebSocket } from 'ws';
import type { Seat } from '../../core/rules/game.ts';
import type { Coded } from '../../core/rules/result.ts';
import { type ClientMessage, PING_AFTER_MS, type ServerMessage } from '../../online/protocol.ts';
import { clientMessageSchema, readMessage } from '../../online/schemas.ts';
import type { MatchService } from '../live/match-service.ts';
import type { Room } from '../live/room.ts';
import type { Subscriber } from '../live/subscribers.ts';
import type { AccessControl } from './access-control.ts';

const POLICY_VIOLATION = 1008;
const PINGS_BEFORE_GIVING_UP = 4;
/** An honest client waits for each answer, or nearly. */
const MOST_UNANSWERED = 64;

export interface ClientSocketSetup {
  readonly matchService: MatchService;
  readonly access: AccessControl;
  readonly client: string;
  readonly id: string;
}

/** One socket at one match. Its first message says who it is, so that no token appears in a URL. */
export class ClientSocket implements Subscriber {
  seat: Seat | null = null;
  private readonly socket: WebSocket;
  private readonly setup: ClientSocketSetup;
  private readonly silence = setTimeout(() => this.ping(), PING_AFTER_MS);
  private room: Room | undefined;
  private token = '';
  private greeting: Promise<void> | undefined;
  private pings = 0;
  private unanswered = 0;

  constructor(socket: WebSocket, setup: ClientSocketSetup) {
    this.socket = socket;
    this.setup = setup;
    socket.on('message', (data) => void this.receive(String(data)));
    socket.on('ping', () => setup.access.requests.spend(setup.client) || socket.terminate());
    // `ws` closes the socket itself after a frame that is malformed or too large.
    socket.on('error', () => {});
    socket.on('close', () => {
      clearTimeout(this.silence);
      this.room?.subscribers.remove(this);
    });
  }

  send(text: string): void {
    if (this.socket.bufferedAmount > this.setup.access.limits.backlogBytes) this.socket.terminate();
    else this.socket.send(text);
  }

  private tell(message: ServerMessage): void {
    this.send(JSON.stringify(message));
  }

  private ping(): void {
    if (++this.pings > PINGS_BEFORE_GIVING_UP) this.socket.terminate();
    else this.tell({ type: 'ping' });
    this.silence.refresh();
  }

  private async receive(text: string): Promise<void> {
    if (this.socket.readyState !== this.socket.OPEN) return;
    if (this.unanswered >= MOST_UNANSWERED) return this.socket.terminate();
    const pinged = this.pings > 0;
    this.pings = 0;
    this.silence.refresh();
    if (this.seat !== null) this.room?.hear(this.seat);
    const read = readMessage(clientMessageSchema, text);
    if (!read.ok) return this.reject(read.refusal);
    const isAnswer = read.value.type === 'pong' && pinged && this.room;
    if (isAnswer && !this.room?.ledger.terms.club) return;
    this.unanswered++;
    try {
      await (isAnswer ? this.dropIfRevoked() : this.handle(read.value));
    } catch (error) {
      this.refuse(this.setup.matchService.report(error), read.value);
    } finally {
      this.unanswered--;
    }
  }

  private async handle(message: ClientMessage): Promise<void> {
    if (message.type === 'hello' && !this.greeting) {
      this.greeting = this.greet(message.token);
      return this.greeting;
    }
    if (!this.room) await this.greeting;
    const { room, seat } = this;
    const { access, client } = this.setup;
    if (!room || message.type === 'hello') return this.reject({ code: 'bad-request', field: 'type' });
    if (message.type === 'pong') return access.requests.spend(client) ? undefined : this.socket.terminate();
    if (seat === null) return this.reject({ code: 'bad-token' });
    if (room.ledger.terms.club && (await this.dropIfRevoked())) return;
    const result = await access.pass(client, room, seat, message);
    if (!result.ok) this.refuse(result.refusal, message);
  }

  /** A member whose card was replaced, or who was removed, no longer sees the seat's secrets or counts as present. */
  private async dropIfRevoked(): Promise<boolean> {
    const { room, seat, token } = this;
    if (!room || seat === null || (await this.setup.matchService.seatOf(room, token)) === seat) return false;
    this.refuse({ code: 'bad-token' });
    this.socket.close(POLICY_VIOLATION);
    return true;
  }

  private async greet(token: string | undefined): Promise<void> {
    const { matchService, id, client } = this.setup;
    const attend = await matchService.attend(id, token, client);
    if (!attend.ok) return this.refuse(attend.refusal);
    const { room, seat } = attend.value;
    await room.withHistory(client, 0, () => {
      if (this.socket.readyState !== this.socket.OPEN) return;
      this.room = room;
      this.seat = seat;
      this.token = token ?? '';
      this.tell({ type: 'state', state: room.stateFor(seat) });
      room.subscribers.add(this);
    });
  }

  /** Refuses something that no sound client sends, and drops a client that keeps sending it. */
  private reject(refusal: Coded & { readonly field?: string }): void {
    if (this.setup.access.requests.spend(this.setup.client)) this.refuse(refusal);
    else this.socket.terminate();
  }

  private refuse(refusal: Coded, message?: ClientMessage): void {
    const n = message?.type === 'move' ? message.n : undefined;
    this.tell({ type: 'refused', refusal, n });
    const flooding = n !== undefined && refusal.code === 'too-many-requests';
    if (!this.room || flooding) this.socket.close(POLICY_VIOLATION);
  }
}

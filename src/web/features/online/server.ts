import type { Coded } from '../../../core/rules/result.ts';
import { explain } from '../../../core/wording/game-text.ts';
import { say } from '../../../core/wording/messages.ts';
import { translate } from '../../../core/wording/translations.ts';
import type { ClockMessages, OnlineMessages } from '../../../messages/compiled/index.ts';
import { clockMessages, onlineMessages } from '../../../messages/compiled/index.ts';
import { OnlineApi } from '../../../online/api.ts';
import { fragmentOf } from '../../../online/links.ts';
import type { ProtocolText } from '../../../online/text.ts';
import { protocolText } from '../../../online/text.ts';
import type { AppContext } from '../../services/app-context.ts';
import { holdSeat } from './hold-seat.ts';

/** The server is wherever the page came from. */
export const server: string = new URL('.', location.href).href;
export const api: OnlineApi = new OnlineApi(server);

export interface OnlineText extends OnlineMessages {
  readonly clock: ClockMessages;
  readonly reactions: ProtocolText['reactions'];
  /** `otherwise` words the refusals of a game. */
  explain(refusal: Coded, otherwise?: string): string;
}

export async function loadOnlineText({
  language,
  kit,
}: Pick<AppContext, 'language' | 'kit'>): Promise<OnlineText> {
  const [text, clock, { reactions, refusals }] = await Promise.all([
    translate(onlineMessages, language),
    translate(clockMessages, language),
    translate(protocolText, language),
  ]);
  return {
    ...text,
    clock,
    reactions,
    explain: (refusal, otherwise) => say(refusals, refusal, undefined) ?? otherwise ?? explain(refusal, kit),
  };
}

export async function askAddresses(): Promise<readonly string[] | undefined> {
  const facts = await api.facts();
  return facts.ok ? facts.value.addresses : undefined;
}

/** Remembers a seat, and gives the link to it. Where it cannot be stored, the address keeps the token. */
export function takeSeat(id: string, token: string): string {
  return fragmentOf(holdSeat(id, token) ? { id } : { id, token });
}

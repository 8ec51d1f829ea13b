import { ClubApi } from '../../../online/club-api.ts';
import { loadRecord } from '../../play/open-saved.ts';
import { type AppContext, CannotOpen, Redirect, type Screen } from '../../services/app-context.ts';
import { type ClubText, loadClubText } from '../../services/clubs/context.ts';
import { heldClub, holdCard, holdClub } from '../../services/clubs/held.ts';
import { clubLinks } from '../../services/clubs/links.ts';
import type { SeenClub } from '../../services/clubs/live-club.ts';
import { InClub, openClub, readClubId } from '../../services/clubs/open-club.tsx';
import { links } from '../../services/links.ts';
import { server } from '../../services/server.ts';
import { keepMatch } from '../../services/storage/keep-match.ts';
import type { Occupant } from '../../services/storage/saved-game.ts';
import { Home } from './home.tsx';
import { Settings } from './settings.tsx';

/** `#/club/ID` is its home. Below that are `settings`, `key/TOKEN` and `game/NUMBER`. */
export const clubScreen: Screen = async (app) => {
  const [id, part, detail = ''] = app.path;
  if (part === 'key') return takeKey(app, readClubId(app, id), detail);
  const opened = await openClub(app, id);
  const seen = opened.live.seen.peek();
  if (part === 'game' && seen) return openGame(app, opened.text, seen, Number(detail));
  return <InClub {...opened}>{part === 'settings' ? <Settings /> : <Home />}</InClub>;
};

/** Stores a card or a key, and takes it out of the address bar. */
async function takeKey(app: AppContext, id: string, token: string): Promise<Redirect> {
  const { explain } = await loadClubText(app);
  if (!/^[0-9a-f]{32}$/.test(token)) throw new CannotOpen(app.faults.damagedLink);
  const answer = await new ClubApi(server, id, token).view();
  if (!answer.ok) throw new CannotOpen(explain(answer.refusal));
  const { role, you, members, name, code } = answer.value;
  const member = members.find((one) => one.id === you);
  if (member) holdCard(id, { member: member.id, token, name: member.name }, app.kit.player({ number: 1 }));
  // An organiser who tries the projector's link stays an organiser.
  else if (role === 'organiser' || (role === 'projector' && heldClub(id).key?.role !== 'organiser'))
    holdClub(id, { key: { role, token } });
  holdClub(id, { name, code: code ?? '' });
  return new Redirect(role === 'projector' ? clubLinks.projector(id) : clubLinks.home(id));
}

/** Keeps a game of the club on this device, and leads to its review. */
async function openGame(
  app: AppContext,
  { explain }: ClubText,
  { reader, you }: SeenClub,
  number: number,
): Promise<Redirect> {
  const [record, own] = await Promise.all([reader.record(number), you?.api.member(you.id)]);
  if (!record.ok) throw new CannotOpen(explain(record.refusal));
  const { match } = await loadRecord(app, record.value);
  const game = own?.ok ? own.value.games.find(({ id }) => id === number) : undefined;
  const seating = game?.players.map(
    (player): Occupant => ({ kind: player === you?.id ? 'person' : 'other' }),
  );
  return new Redirect(
    links.review(await keepMatch(match, record.value, match.outcome ? seating : undefined)),
  );
}

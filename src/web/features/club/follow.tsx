import { effect, signal, untracked } from '@preact/signals';
import type { JSX } from 'preact';
import { translate } from '../../../core/wording/translations.ts';
import { type ClubCallsMessages, clubCallsMessages } from '../../../messages/compiled/index.ts';
import type { GameView } from '../../../online/club-protocol.ts';
import { fragmentOf } from '../../../online/links.ts';
import { announce } from '../../../ui/announcer.tsx';
import { melody, playTones } from '../../../ui/sound.ts';
import { type AppSetup, useApp } from '../../services/app-context.ts';
import { handInAsDone } from '../../services/clubs/hand-in.ts';
import { heldClubs, ownCard } from '../../services/clubs/held.ts';
import { clubLinks } from '../../services/clubs/links.ts';
import { followClub, followed, type SeenClub } from '../../services/clubs/live-club.ts';
import { parseRoute } from '../../services/links.ts';
import { route } from '../../services/navigation.ts';
import { pairedElsewhere } from '../../services/page/title.ts';
import { notify } from '../../services/page/toast.tsx';
import { language } from '../../services/settings.ts';
import { ClubTile } from './club-tile.tsx';

/** The screens on which a pairing shows by itself. */
const CLUB_SCREENS = ['', 'club', 'members', 'tournament', 'projector'];

const words = signal<ClubCallsMessages | undefined>(undefined);
/** The matches and challenges that have been called out. */
const called = new Set<string>();
let following = false;

function ownGames({ view, you }: SeenClub): GameView[] {
  return view.games.filter(({ players }) => you && players.includes(you.id));
}

function linkTo(club: string, { match }: GameView): string {
  return match ? fragmentOf({ id: match }) : clubLinks.home(club);
}

/** Called on arriving at any screen. A club's own screens follow the club that they show. */
export function follow({ catalogue }: AppSetup): void {
  void translate(clubCallsMessages, language.peek()).then((loaded) => {
    words.value = loaded;
  });
  const latest = heldClubs().find(({ id }) => ownCard(id));
  const isInHall = parseRoute(location.hash).name === '';
  if (latest && (isInHall || !followed.peek())) void followClub(latest.id);
  if (following) return;
  following = true;
  handInAsDone(catalogue);
  effect(() => {
    const seen = followed.value?.seen.value;
    const calls = words.value;
    const { name, path } = parseRoute(route.value.fragment);
    const games = seen ? ownGames(seen).filter(({ match }) => match !== path[0]) : [];
    const newest = games.at(-1);
    pairedElsewhere.value = seen && newest && linkTo(seen.view.id, newest);
    if (seen && calls) untracked(() => callOut(seen, games, calls, CLUB_SCREENS.includes(name)));
    if (name === 'online')
      for (const game of seen ? ownGames(seen) : []) called.add(`${seen?.view.id}/${game.id}/${game.match}`);
  });
}

function callOut(
  { view, you }: SeenClub,
  games: readonly GameView[],
  calls: ClubCallsMessages,
  shown: boolean,
): void {
  function call(key: string, sentence: string, link: string | undefined): void {
    if (called.has(key)) return;
    called.add(key);
    playTones(melody([659, 880]));
    if (link) notify(sentence, link);
    else announce(sentence);
  }
  const home = clubLinks.home(view.id);
  for (const game of games) {
    const { id, match, players, names } = game;
    const name = names[players[0] === you?.id ? 1 : 0] ?? '';
    call(`${view.id}/${id}/${match}`, calls.paired({ name }), shown ? undefined : linkTo(view.id, game));
  }
  for (const { id, from } of view.challenges.filter(({ to }) => to !== null && to === you?.id)) {
    const name = view.members.find((member) => member.id === from)?.name ?? '';
    call(id, calls.challenged({ name }), location.hash === home ? undefined : home);
  }
}

export function HeldClubs(): JSX.Element | null {
  const { text } = useApp();
  const clubs = heldClubs().filter(({ name }) => name);
  const seen = followed.value?.seen.value;
  const calls = words.value;
  if (clubs.length === 0 || !calls) return null;
  return (
    <section class="section">
      <h2>{text.clubs}</h2>
      <div class="game-tiles">
        {clubs.map(({ id, name }) => {
          const live = seen?.view.id === id ? seen : undefined;
          const here = live?.view.members.filter((member) => member.here).length;
          return (
            <ClubTile
              key={id}
              id={id}
              name={name}
              detail={here === undefined ? '' : calls.here({ here })}
              flag={live && ownGames(live).length > 0 ? calls.yourGame : undefined}
            />
          );
        })}
      </div>
    </section>
  );
}

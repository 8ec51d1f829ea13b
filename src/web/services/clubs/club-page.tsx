import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameView } from '../../../online/club-protocol.ts';
import { fragmentOf } from '../../../online/links.ts';
import { Button } from '../../../ui/button.tsx';
import { BackButton } from '../page/back-button.tsx';
import { GamePicture } from '../page/thumbnail.tsx';
import { useTitle } from '../page/title.ts';
import { useClub } from './context.ts';
import { heldClub } from './held.ts';
import { clubLinks } from './links.ts';
import { MemberSwitch } from './member-switch.tsx';
import { placeOf, playerName, termsLine } from './wording.ts';
import './club.css';

const PAIRINGS_SHOWN = 3;

interface ClubPageProps {
  /** Without one, it is the club's name. */
  readonly title?: string;
  readonly children: ComponentChildren;
}

/** The frame of a club's screens. Whichever is open, a member's pairing stands at its top. */
export function ClubPage({ title, children }: ClubPageProps): JSX.Element {
  const club = useClub();
  const { view, words, online, organiser, you, live } = club;
  const { cards } = heldClub(view.id);
  const tabs = [
    [words.tabs.home, clubLinks.home(view.id)],
    [words.tabs.members, clubLinks.members(view.id)],
    ...(organiser || view.homework.length > 0 ? [[words.tabs.homework, clubLinks.homework(view.id)]] : []),
    ...(organiser ? [[words.tabs.settings, clubLinks.settings(view.id)]] : []),
  ];
  // A tournament has an address of its own, and is reached from the first tab.
  const [, current] = tabs.findLast(([, href = '']) => location.hash.startsWith(href)) ?? tabs[0] ?? [];
  useTitle(title ? `${title} · ${view.name}` : view.name);
  return (
    <main class="page club">
      <header class="page-header">
        <BackButton />
        <h1 tabIndex={-1}>
          <bdi>{title ?? view.name}</bdi>
        </h1>
        {(you || cards.length > 0) && <MemberSwitch text={club} live={live} />}
      </header>
      <nav class="club-tabs unprinted" aria-label={view.name}>
        {tabs.map(([label, href]) => (
          <a key={href} href={href} aria-current={href === current ? 'page' : undefined}>
            {label}
          </a>
        ))}
      </nav>
      {live.refusal.value && (
        <p class="banner unprinted" role="alert">
          {online.words.reconnecting}
        </p>
      )}
      <Pairings held={cards.map(({ member }) => member)} />
      {children}
    </main>
  );
}

/** One's own, then those that others can play at this device. A class's tablet may hold every card. */
function Pairings({ held }: { readonly held: readonly string[] }): JSX.Element {
  const { view, words, you } = useClub();
  const [showsAll, setShowsAll] = useState(false);
  const isOwn = ({ players }: GameView): boolean => players.includes(you?.id ?? '');
  const heldIn = ({ players }: GameView): number =>
    players.filter((player) => held.includes(player ?? '')).length;
  const own = view.games.filter(isOwn);
  const others = view.games
    .filter((game) => game.match && !isOwn(game) && heldIn(game) > 0)
    .sort((one, other) => heldIn(other) - heldIn(one));
  const shown = showsAll ? others : others.slice(0, Math.max(0, PAIRINGS_SHOWN - own.length));
  return (
    <>
      {[...own, ...shown].map((game) => (
        <Pairing key={game.id} game={game} held={held} />
      ))}
      {shown.length < others.length && (
        <div class="row unprinted">
          <Button
            look="quiet"
            label={words.pairing.more({ games: others.length - shown.length })}
            onClick={() => setShowsAll(true)}
          />
        </div>
      )}
    </>
  );
}

function Pairing({ game, held }: { readonly game: GameView; readonly held: readonly string[] }): JSX.Element {
  const club = useClub();
  const { words, thumbnails, you } = club;
  const thumbnail = thumbnails.get(game.game);
  const [first = '', second = ''] = game.names.map((name) => playerName(words, name));
  const both = game.players.every((player) => held.includes(player ?? ''));
  const seat = both ? -1 : game.players.indexOf(you?.id ?? '');
  const side = thumbnail?.text.seats[seat];
  return (
    <section class="card pairing unprinted" aria-label={words.pairing.title}>
      {thumbnail && <GamePicture thumbnail={thumbnail} />}
      <div>
        <h2>
          {seat < 0
            ? words.versus({ first, second })
            : words.pairing.youPlay({ name: seat === 0 ? second : first })}
        </h2>
        <p class="soft">{[placeOf(club, game), termsLine(club, game), side].filter(Boolean).join(' · ')}</p>
      </div>
      {game.match ? (
        <Button
          look="primary"
          icon="play"
          label={both ? words.pairing.playHere : words.pairing.play}
          href={fragmentOf({ id: game.match })}
        />
      ) : (
        <p class="pairing-board">{words.pairing.realBoard}</p>
      )}
    </section>
  );
}

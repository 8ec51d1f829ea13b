import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { hasRounds } from '../../../clubs/club.ts';
import { joinFragment } from '../../../online/club-links.ts';
import type { ClubView, TournamentSummary, TournamentView } from '../../../online/club-protocol.ts';
import { isLoopback } from '../../../online/links.ts';
import type { Screen } from '../../services/app-context.ts';
import { useClub } from '../../services/clubs/context.ts';
import { Countdown } from '../../services/clubs/countdown.tsx';
import { InClub, openClub } from '../../services/clubs/open-club.tsx';
import { Podium } from '../../services/clubs/podium.tsx';
import { Standings } from '../../services/clubs/standings.tsx';
import { useFetched } from '../../services/clubs/use-fetched.ts';
import { Versus } from '../../services/clubs/versus.tsx';
import { codeText, progressLine, termsLine, tournamentName } from '../../services/clubs/wording.ts';
import { BackButton } from '../../services/page/back-button.tsx';
import { QrCode } from '../../services/page/qr-code.tsx';
import { OnlyHere, sharedAddress } from '../../services/page/share.tsx';
import { useTitle } from '../../services/page/title.ts';
import { LiveBoards } from './live-boards.tsx';
import { SelfScrolling } from './self-scrolling.tsx';
import './projector.css';

/** `#/projector/CLUB`: the evening on a wall, with nothing to press. */
export const projectorScreen: Screen = async (app) => (
  <InClub {...(await openClub(app, app.path[0]))}>
    <Projector />
  </InClub>
);

/** How long after its last result a finished tournament keeps the wall from the next. */
const PODIUM_MS = 3 * 3_600_000;

/** The newest that is under way, or else the newest of all. A ladder is always under way, so it gives way to any other. */
function featured({ tournaments }: ClubView): TournamentSummary | undefined {
  const events = tournaments.filter(({ system }) => system !== 'ladder');
  return events.find(({ status }) => status === 'running') ?? events[0] ?? tournaments[0];
}

function isStale({ status, rounds }: TournamentView, now: number): boolean {
  return status === 'finished' && rounds.flat().every(({ endedAt }) => (endedAt ?? 0) < now - PODIUM_MS);
}

/** Browsers offer the lock only over HTTPS and on localhost, and drop it whenever the tab is hidden. */
function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    function hold(): void {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
    }
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      void lock?.then((held) => held?.release());
    };
  }, []);
}

function Projector(): JSX.Element {
  const club = useClub();
  const { view, words, online, reader, live, now } = club;
  const ladder = view.tournaments.find(({ system, status }) => system === 'ladder' && status !== 'finished');
  const [first, second] = [featured(view)?.id, ladder?.id];
  const event = useFetched(() => (first ? reader.tournament(first) : undefined), first);
  const isPast = event?.ok === true && isStale(event.value, now());
  const standing = useFetched(
    () => (isPast && second ? reader.tournament(second) : undefined),
    isPast ? second : undefined,
  );
  const answer = isPast ? standing : event;
  const tournament =
    answer?.ok && (answer.value.status !== 'not-started' || answer.value.system === 'ladder')
      ? answer.value
      : undefined;
  const coming = answer?.ok && !tournament ? answer.value : undefined;
  const matches = view.games.filter(({ match }) => match);
  useTitle(`${words.projector.title} · ${view.name}`);
  useWakeLock();
  return (
    <main class={tournament || matches.length > 0 ? 'projector' : 'projector gathering'}>
      <header>
        <BackButton />
        <h1 tabIndex={-1}>
          <bdi>{view.name}</bdi>
        </h1>
        {answer?.ok && (
          <p class="soft">
            <bdi>{tournamentName(club, answer.value)}</bdi> ·{' '}
            {coming ? termsLine(club, coming) : progressLine(club, answer.value)}
          </p>
        )}
        {tournament && <Countdown tournament={tournament} />}
        {live.refusal.value && (
          <p class="banner" role="alert">
            {online.words.reconnecting}
          </p>
        )}
      </header>
      <div class="projector-side">
        <JoinCode />
        {tournament && (
          <SelfScrolling title={words.standings.title}>
            <Standings tournament={tournament} />
          </SelfScrolling>
        )}
      </div>
      <div class="projector-main">
        {tournament?.status === 'finished' && matches.length === 0 ? (
          <Podium tournament={tournament} />
        ) : tournament ? (
          <Pairings tournament={tournament} />
        ) : (
          matches.length === 0 && <Arrivals />
        )}
        {matches.length > 0 && <LiveBoards games={matches} />}
      </div>
    </main>
  );
}

function JoinCode(): JSX.Element | null {
  const { view, words, online } = useClub();
  const address = sharedAddress(online);
  if (view.joining === 'closed' || !view.code) return null;
  return (
    <section class="card join-code">
      {!isLoopback(address) && (
        <QrCode text={address + joinFragment(view.code)} label={online.words.share.code} />
      )}
      <div>
        <p class="soft">{words.projector.join({ address: address.replace(/^http:\/\/|\/$/g, '') })}</p>
        <p class="club-code">{codeText(view.code)}</p>
        <OnlyHere online={online} />
      </div>
    </section>
  );
}

function Arrivals(): JSX.Element {
  const { view, words } = useClub();
  const here = view.members.filter((member) => member.here);
  return (
    <SelfScrolling title={words.headcount({ members: view.members.length, here: here.length })}>
      <ul class="plain-list arrivals">
        {[...here, ...view.members.filter((member) => !member.here)].map((member) => (
          <li key={member.id} class={member.here ? 'arrived' : undefined}>
            <bdi>{member.name}</bdi>
          </li>
        ))}
      </ul>
    </SelfScrolling>
  );
}

const RESULTS_SHOWN = 8;

function Pairings({ tournament }: { readonly tournament: TournamentView }): JSX.Element | null {
  const { words, thumbnails } = useClub();
  const [first = '', second = ''] = thumbnails.get(tournament.game)?.text.seats ?? [];
  const { round, rounds } = tournament;
  const all = rounds.at(-1) ?? [];
  const byRounds = hasRounds(tournament);
  const games = byRounds
    ? all
    : [
        ...all.filter(({ result }) => !result),
        ...all
          .filter(({ result }) => result)
          .slice(-RESULTS_SHOWN)
          .reverse(),
      ];
  if (games.length === 0) return <Arrivals />;
  return (
    <SelfScrolling
      title={byRounds ? words.tournament.round({ round }) : words.games({ games: all.length })}
      note={words.versus({ first, second })}
    >
      <ul class="plain-list wall-pairings">
        {games.map((game) => (
          <li key={game.id} class="club-row">
            {byRounds && <span class="table-number">{game.table}</span>}
            <Versus game={game} />
          </li>
        ))}
      </ul>
    </SelfScrolling>
  );
}

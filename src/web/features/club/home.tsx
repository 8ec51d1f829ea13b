import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { joinFragment } from '../../../online/club-links.ts';
import type { GameView, TournamentSummary } from '../../../online/club-protocol.ts';
import { fragmentOf } from '../../../online/links.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { Challenges } from '../../services/clubs/challenges.tsx';
import { ClubPage } from '../../services/clubs/club-page.tsx';
import { useClub } from '../../services/clubs/context.ts';
import { clubLinks } from '../../services/clubs/links.ts';
import { Versus } from '../../services/clubs/versus.tsx';
import { codeText, gameTitle, progressLine, tournamentName } from '../../services/clubs/wording.ts';
import { clockTag } from '../../services/page/clock-words.ts';
import { Share } from '../../services/page/share.tsx';
import { Confirm } from '../../services/page/sheet.tsx';
import { GameTile } from '../../services/page/thumbnail.tsx';
import { Room } from './room.tsx';
import './club-home.css';

const TOURNAMENTS_SHOWN = 6;

export function Home(): JSX.Element {
  const { view, words, organiser, you } = useClub();
  const waiting = view.others.filter(({ status }) => status === 'waiting').length;
  return (
    <ClubPage>
      {waiting > 0 && (
        <p class="banner" role="status">
          {words.home.waiting({ waiting })}
          <Button label={words.home.seeWho} href={clubLinks.members(view.id)} />
        </p>
      )}
      {!you && !organiser && view.code && view.joining !== 'closed' && (
        <Button look="primary" icon="plus" label={words.join.thisClub} href={joinFragment(view.code)} />
      )}
      <Challenges />
      <div class={view.members.length > 0 ? 'club-columns' : 'club-columns unpeopled'}>
        <div class="club-column">
          <Tournaments />
          <Room />
          <Games />
        </div>
        {organiser ? <Invitation /> : <HomeworkDue />}
      </div>
    </ClubPage>
  );
}

function Tournaments(): JSX.Element | null {
  const club = useClub();
  const { view, words, organiser, thumbnails } = club;
  const [showsAll, setShowsAll] = useState(false);
  const isOver = ({ status }: TournamentSummary): number => Number(status === 'finished');
  const tournaments = view.tournaments.toSorted((one, other) => isOver(one) - isOver(other));
  if (!organiser && tournaments.length === 0) return null;
  return (
    <section class="section">
      <h2>{words.home.tournaments}</h2>
      {tournaments.slice(0, showsAll ? undefined : TOURNAMENTS_SHOWN).map((tournament) => {
        const thumbnail = thumbnails.get(tournament.game);
        return (
          thumbnail && (
            <GameTile
              key={tournament.id}
              thumbnail={thumbnail}
              title={tournamentName(club, tournament)}
              href={clubLinks.tournament(tournament.id)}
              detail={`${words.players({ players: tournament.players.length })} · ${tournament.name ? gameTitle(club, tournament.game) : clockTag(club.online.words.clock, tournament.clock)}`}
              flag={progressLine(club, tournament)}
            />
          )
        );
      })}
      {!showsAll && tournaments.length > TOURNAMENTS_SHOWN && (
        <Button look="quiet" label={words.showAll} onClick={() => setShowsAll(true)} />
      )}
      {organiser && (
        <Button
          look="primary"
          icon="plus"
          label={words.setUp.title}
          href={clubLinks.newTournament(view.id)}
        />
      )}
    </section>
  );
}

/** The friendly games under way. Those of a tournament are on its page. */
function Games(): JSX.Element | null {
  const { view, words, organiser, act } = useClub();
  const [cancelling, setCancelling] = useState<GameView>();
  const games = view.games.filter(({ tournament }) => tournament === null);
  if (games.length === 0) return null;
  return (
    <section class="section">
      <h2>{words.home.games}</h2>
      <ul class="card club-list">
        {games.map((game) => (
          <li key={game.id}>
            <a class="club-row" href={fragmentOf({ id: game.match ?? '' })}>
              <Versus game={game} />
              <Icon name="eye" />
            </a>
            {organiser && (
              <Button
                icon="close"
                iconOnly
                look="quiet"
                label={words.home.callOff}
                onClick={() => setCancelling(game)}
              />
            )}
          </li>
        ))}
      </ul>
      {cancelling && (
        <Confirm
          question={words.home.callOffQuestion}
          actions={[[words.home.callOff, () => act(organiser?.cancelGame(cancelling.id))]]}
          onClose={() => setCancelling(undefined)}
        />
      )}
    </section>
  );
}

function Invitation(): JSX.Element {
  const { view, words, online } = useClub();
  const code = view.code ?? '';
  return (
    <section class="card section club-card">
      <h2>{words.home.invite}</h2>
      {view.joining === 'closed' ? (
        <p class="banner">{words.joining.closed.note}</p>
      ) : (
        <>
          <p class="club-code">
            <span class="spoken-only">{words.join.code} </span>
            {codeText(code)}
          </p>
          <Share
            online={online}
            fragment={joinFragment(code)}
            label={words.home.inviteLink}
            note={words.home.inviteNote}
          />
        </>
      )}
      <div class="row even">
        <Button icon="list" label={words.members.add} href={`${clubLinks.members(view.id)}/add`} />
        <Button icon="eye" label={words.projector.title} href={clubLinks.projector(view.id)} />
      </div>
    </section>
  );
}

function HomeworkDue(): JSX.Element | null {
  const club = useClub();
  const { view, words, you, thumbnails, now } = club;
  const due = view.homework.flatMap((homework) => {
    const done = homework.work[you?.id ?? '']?.filter(Boolean).length ?? 0;
    const thumbnail = thumbnails.get(homework.game);
    const isOpen = homework.kind === 'race' ? now() < (homework.due ?? 0) : done < homework.tasks.length;
    return you && thumbnail && isOpen ? { homework, thumbnail, done } : [];
  });
  if (due.length === 0) return null;
  return (
    <section class="section">
      <h2>{words.tabs.homework}</h2>
      {due.map(({ homework, thumbnail, done }) => (
        <GameTile
          key={homework.id}
          thumbnail={thumbnail}
          title={homework.title || words.homework.kinds[homework.kind].name}
          href={clubLinks.homework(view.id)}
          detail={thumbnail.text.title}
          flag={`${done}/${homework.tasks.length}`}
        />
      ))}
    </section>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { pointsOf } from '../../../clubs/results.ts';
import type { Result } from '../../../core/rules/result.ts';
import type { MemberPage } from '../../../online/club-protocol.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { useApp } from '../../services/app-context.ts';
import { ClubPage } from '../../services/clubs/club-page.tsx';
import { useClub } from '../../services/clubs/context.ts';
import { wayInto } from '../../services/clubs/links.ts';
import { useFetched } from '../../services/clubs/use-fetched.ts';
import { Versus } from '../../services/clubs/versus.tsx';
import { clubRating, gameTitle, placeOf, playerName } from '../../services/clubs/wording.ts';
import { dateText } from '../../services/locale.ts';
import { GamePicture } from '../../services/page/thumbnail.tsx';
import { MemberActions } from './member-actions.tsx';
import './members.css';

const GAMES_SHOWN = 30;

export function MemberProfile({
  id,
  first,
}: {
  readonly id: string;
  readonly first: Result<MemberPage> | undefined;
}): JSX.Element {
  const club = useClub();
  const { words, reader, thumbnails, explain } = club;
  const answer = useFetched(() => reader.member(id), id, first);
  const [shown, setShown] = useState(GAMES_SHOWN);
  if (!answer?.ok) {
    return (
      <ClubPage>
        <p class="banner">{explain(answer?.refusal ?? { code: 'unreachable' })}</p>
      </ClubPage>
    );
  }
  const member = answer.value;
  return (
    <ClubPage title={playerName(words, member.name)}>
      <div class="game-tiles">
        {Object.entries(member.ratings).map(([game, rating]) => {
          const thumbnail = thumbnails.get(game);
          return (
            <div key={game} class="card game-tile">
              {thumbnail && <GamePicture thumbnail={thumbnail} />}
              <span class="game-tile-words">
                <b>{gameTitle(club, game)}</b>
                <span class="soft">{words.members.record(recordIn(member, game))}</span>
              </span>
              <b class="member-rating">{clubRating(rating)}</b>
            </div>
          );
        })}
      </div>
      <section class="section">
        <h2>{words.games({ games: member.games.length })}</h2>
        {member.games.length > 0 && (
          <ul class="card club-list">
            {member.games.slice(0, shown).map((game) => (
              <PlayedGame key={game.id} game={game} />
            ))}
          </ul>
        )}
        {member.games.length > shown && (
          <Button look="quiet" label={words.showAll} onClick={() => setShown(Infinity)} />
        )}
      </section>
      {member.status !== 'erased' && <MemberActions member={member} />}
    </ClubPage>
  );
}

function recordIn({ id, games }: MemberPage, game: string): Record<'wins' | 'draws' | 'losses', number> {
  const points = games.flatMap(({ result, players, ...terms }) =>
    result && !result.forfeit && terms.game === game ? pointsOf(result, players.indexOf(id)) : [],
  );
  const count = (wanted: number): number => points.filter((earned) => earned === wanted).length;
  return { wins: count(1), draws: count(0.5), losses: count(0) };
}

function PlayedGame({ game }: { readonly game: MemberPage['games'][number] }): JSX.Element {
  const club = useClub();
  const { language } = useApp();
  const { words } = club;
  const way = wayInto(club.view.id, game);
  const Row = way ? 'a' : 'span';
  const day = dateText(game.pairedAt, language, { day: 'numeric', month: 'short' });
  return (
    <li>
      <Row class="club-row" href={way?.link}>
        <span class="played-game">
          <Versus game={game} />
          <span class="field-note">{[gameTitle(club, game.game), placeOf(club, game), day].join(' · ')}</span>
        </span>
        {game.rating !== null && (
          <span class="soft">
            <span class="spoken-only">{words.members.ratingAfter} </span>
            {game.rating}
          </span>
        )}
        <span class="row-action">
          {way && <Icon name={way.icon} />}
          {way && <span class="spoken-only">{words[way.action]}</span>}
        </span>
      </Row>
    </li>
  );
}

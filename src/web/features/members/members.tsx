import type { JSX } from 'preact';
import { byName } from '../../../clubs/by-name.ts';
import type { Card, MemberView } from '../../../online/club-protocol.ts';
import { Button } from '../../../ui/button.tsx';
import { Choice } from '../../../ui/fields.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { useApp } from '../../services/app-context.ts';
import { ClubPage } from '../../services/clubs/club-page.tsx';
import { useClub } from '../../services/clubs/context.ts';
import { clubLinks } from '../../services/clubs/links.ts';
import { clubRating, gameTitle } from '../../services/clubs/wording.ts';
import { useKept } from '../../services/kept.ts';
import { localeOf } from '../../services/locale.ts';
import { download } from '../../services/page/download.ts';
import { Confirm } from '../../services/page/sheet.tsx';
import { notify } from '../../services/page/toast.tsx';
import { AddSheet } from './add-sheet.tsx';
import { Cards } from './cards.tsx';
import './members.css';

export function Members({ adds }: { readonly adds: boolean }): JSX.Element {
  const club = useClub();
  const { view, words, organiser, reader, explain, act } = club;
  const { language } = useApp();
  const [sheet, setSheet] = useKept<'add' | 'reissue' | undefined>('sheet', () =>
    adds && organiser ? 'add' : undefined,
  );
  const [cards, setCards] = useKept<readonly Card[] | undefined>('cards', () => undefined);
  if (cards) return <Cards cards={cards} onDone={() => setCards(undefined)} />;

  async function reissue(): Promise<void> {
    // The organiser's own card would stop working with the rest.
    const request = organiser?.reissue(view.members.map(({ id }) => id).filter((id) => id !== club.you?.id));
    await act(request);
    const answer = await request;
    if (answer?.ok) setCards(answer.value.cards);
  }

  async function exportAll(): Promise<void> {
    const file = await reader.membersFile(localeOf(language));
    if (file.ok) download('members.csv', file.value);
    else notify(explain(file.refusal));
  }

  const hasOthers = view.members.some(({ id }) => id !== club.you?.id);
  return (
    <ClubPage>
      <Others status="waiting" title={words.members.waiting} />
      {organiser && (
        <div class="row">
          <Button look="primary" icon="plus" label={words.members.add} onClick={() => setSheet('add')} />
          {hasOthers && <Button label={words.members.newCards} onClick={() => setSheet('reissue')} />}
        </div>
      )}
      <section class="section">
        <h2>
          {words.headcount({
            members: view.members.length,
            here: view.members.filter(({ here }) => here).length,
          })}
        </h2>
        {view.members.length > 0 && <RatingTable />}
      </section>
      <Others status="removed" title={words.members.removed} />
      {view.members.length > 0 && (
        <div class="row">
          <Button icon="download" label={words.members.export} onClick={exportAll} />
        </div>
      )}
      {sheet === 'add' && <AddSheet onAdded={setCards} onClose={() => setSheet(undefined)} />}
      {sheet === 'reissue' && (
        <Confirm
          question={words.members.newCardsQuestion}
          detail={words.members.newCardsDetail}
          actions={[[words.members.newCards, reissue]]}
          onClose={() => setSheet(undefined)}
        />
      )}
    </ClubPage>
  );
}

/** By name, or by the rating in one game. */
function RatingTable(): JSX.Element {
  const club = useClub();
  const { view, words } = club;
  const { language } = useApp();
  const games = [...new Set(view.members.flatMap(({ ratings }) => Object.keys(ratings)))].sort();
  const [game = games[0] ?? '', setGame] = useKept<string | undefined>('game', () => undefined);
  const rating = ({ ratings }: MemberView): number => ratings[game]?.rating ?? 0;
  const members = byName(view.members, language).sort((one, other) => rating(other) - rating(one));
  return (
    <>
      {games.length > 0 && (
        <Choice
          label={words.members.ratingsIn}
          value={game}
          choices={games.map((value) => ({ value, label: gameTitle(club, value) }))}
          note={words.members.provisional}
          onChange={setGame}
        />
      )}
      <ul class="card club-list">
        {members.map(({ id, name, here, ratings: { [game]: own } }) => (
          <li key={id}>
            <a class="club-row" href={clubLinks.member(view.id, id)}>
              <span class={here ? 'here' : 'here not'} />
              <bdi class="club-name">{name}</bdi>
              {here && <span class="spoken-only">{words.members.here}</span>}
              {own && <span class="soft">{words.games({ games: own.games })}</span>}
              {own && <b class="figure">{clubRating(own)}</b>}
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}

function Others({
  status,
  title,
}: {
  readonly status: 'waiting' | 'removed';
  readonly title: string;
}): JSX.Element | null {
  const { view, words, organiser, act } = useClub();
  const others = view.others.filter((member) => member.status === status);
  if (others.length === 0 || !organiser) return null;
  return (
    <section class="section">
      <h2>{title}</h2>
      <ul class="card club-list">
        {others.map(({ id, name }) => (
          <li key={id}>
            <a class="club-row" href={clubLinks.member(view.id, id)}>
              <bdi class="club-name">{name}</bdi>
              <Icon name="pencil" />
            </a>
            {status === 'waiting' && (
              <Button
                icon="close"
                iconOnly
                look="quiet"
                label={words.members.turnAway({ name })}
                onClick={() => act(organiser.erase(id))}
              />
            )}
            <Button
              look={status === 'waiting' ? 'primary' : 'quiet'}
              label={words.members.letInShort}
              spoken={words.members.letIn({ name })}
              onClick={() => act(organiser.changeMember(id, { status: 'active' }))}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
